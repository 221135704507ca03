#include "coach/review.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace ponnuki {
namespace {

constexpr std::size_t kSuggestionsKept = 3;
constexpr float kLeastConfidence = 0.02F;
// Less than kSmallestMistake, since a glance often sees only part of a loss.
constexpr float kSuspiciousLoss = 1.5F;
// What passing over a move that the network is certain of is presumed to cost.
constexpr float kIgnoredAdviceLoss = 6;
// While both sides overlook one urgent point, each move in turn loses it again. The move to learn from
// is the first, provided that it already cost this share of the worst.
constexpr float kShareOfWorst = 0.5F;

struct Suspect {
  int number;
  Colour colour;
  float loss;
  Point urgent;
};

float apparent_loss(const Line& line, std::span<const Glance> glances, int number) {
  const auto sign = static_cast<float>(sign_of(line.move(number).colour));
  float kept = sign * glances[number].black_lead;
  // The network may see a mistake only once it is punished, but no reply can gain more than was given.
  if (number < line.move_count() && line.follows_from_move(number + 1)) {
    kept = std::min(kept, sign * glances[number + 1].black_lead);
  }
  const Glance& before = glances[number - 1];
  const float loss = sign * before.black_lead - kept;
  // The lead sometimes misses what the network's choice of move does not.
  if (before.suggestions.front() == line.move(number).point) return loss;
  return std::max(loss, kIgnoredAdviceLoss * before.confidence);
}

bool is_same_mistake(const Study& first, const Study& second) {
  if (first.played.colour != second.played.colour || first.finding.cause != second.finding.cause)
    return false;
  const std::vector<Point>& stones = first.finding.stones;
  if (stones.empty()) return first.best == second.best;
  return std::ranges::find_first_of(stones, second.finding.stones) != stones.end();
}

}  // namespace

Glance glance_at(const Line& line, int n, Evaluator& network) {
  const Position position = line.position_at(n);
  // One symmetry throughout, so that its bias cancels between neighbouring positions.
  const Evaluation seen = network.evaluate({.position = &position, .pass_history = PassHistory::Hidden});
  const auto sign = static_cast<float>(sign_of(position.to_move()));

  Glance glance{.black_lead = sign * seen.lead, .confidence = std::ranges::max(seen.policy)};
  for (const float owner : seen.ownership)
    glance.ownership.push_back(static_cast<std::int8_t>(std::lround(100 * sign * owner)));
  std::vector<int> offsets(seen.policy.size());
  std::iota(offsets.begin(), offsets.end(), 0);
  std::ranges::stable_sort(offsets, std::greater(), [&](int offset) { return seen.policy[offset]; });
  for (const int offset : std::span(offsets).first(kSuggestionsKept)) {
    if (!glance.suggestions.empty() && seen.policy[offset] < kLeastConfidence) break;
    glance.suggestions.push_back(position.size().point_at(offset));
  }
  return glance;
}

std::vector<int> turning_points(const Line& line, std::span<const Glance> glances) {
  if (std::ssize(glances) != line.move_count() + 1) return {};
  std::vector<Suspect> suspects;
  for (int number = 1; number <= line.move_count(); ++number) {
    const std::vector<Point>& suggestions = glances[number - 1].suggestions;
    if (suggestions.empty() || !line.follows_from_move(number)) continue;
    const float loss = apparent_loss(line, glances, number);
    if (loss < kSuspiciousLoss) continue;
    suspects.push_back(
        {.number = number, .colour = line.move(number).colour, .loss = loss, .urgent = suggestions.front()});
  }
  std::ranges::stable_sort(suspects, std::greater(), &Suspect::loss);

  PerColour<std::vector<Point>> urgent_points;
  std::vector<int> numbers;
  for (const Suspect& worst : suspects) {
    std::vector<Point>& taken = urgent_points[worst.colour];
    if (std::ranges::count(taken, worst.urgent) > 0) continue;
    int first = worst.number;
    for (const Suspect& other : suspects) {
      if (other.colour == worst.colour && other.urgent == worst.urgent &&
          other.loss >= kShareOfWorst * worst.loss) {
        first = std::min(first, other.number);
      }
    }
    for (const int number : std::set{first, worst.number}) {
      if (taken.size() == kTurningPointsPerSide) break;
      taken.push_back(worst.urgent);
      numbers.push_back(number);
    }
  }
  return numbers;
}

Study study_move(const Line& line, int number, Evaluator& network) {
  Study study = study_move(line.position_at(number - 1), line.move(number).point, network);
  study.move_number = number;
  return study;
}

std::vector<Study> choose_moments(std::span<const Study> studies) {
  std::vector<Study> ranked(studies.begin(), studies.end());
  // Studies arrive in any order, so ties go to the earlier move.
  std::ranges::sort(ranked, {},
                    [](const Study& study) { return std::pair(-study.points_lost, study.move_number); });
  std::vector<Study> moments;
  PerColour<int> chosen;
  for (const Study& worst : ranked) {
    const auto repeats = [&](const Study& other) { return is_same_mistake(worst, other); };
    if (worst.points_lost < kSmallestMistake || chosen[worst.played.colour] == kMomentsPerSide ||
        std::ranges::any_of(moments, repeats)) {
      continue;
    }
    const Study* first = &worst;
    const float least = std::max(kSmallestMistake, kShareOfWorst * worst.points_lost);
    for (const Study& other : ranked) {
      if (repeats(other) && other.points_lost >= least && other.move_number < first->move_number)
        first = &other;
    }
    // Stones may link an earlier move to two different later ones.
    if (std::ranges::count(moments, first->move_number, &Study::move_number) > 0) continue;
    ++chosen[worst.played.colour];
    moments.push_back(*first);
  }
  std::ranges::sort(moments, {}, &Study::move_number);
  return moments;
}

std::vector<float> lead_graph(std::span<const Glance> glances, std::span<const Study> studies) {
  std::vector<float> leads(glances.size());
  std::ranges::transform(glances, leads.begin(), &Glance::black_lead);
  // Where two studies meet, the later move's has searched the shared position more deeply.
  for (const int back : {0, 1}) {
    for (const Study& study : studies) {
      if (study.move_number < 1 || study.move_number >= std::ssize(leads)) continue;
      leads[study.move_number - back] = back == 0 ? study.black_lead_after : study.black_lead_before;
    }
  }
  return leads;
}

}  // namespace ponnuki
