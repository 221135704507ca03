#include "coach/review.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "coach/continuation.h"
#include "judge/judge.h"
#include "rules/handicap.h"

namespace ponnuki {
namespace {

// All by judgement, and checked on the benchmark in docs/review.md.

// The most moves that are suggested, and the least policy, or share of the best move's visits, of any but the
// first.
constexpr std::size_t kSuggestionsKept = 3;
constexpr float kLeastSuggestedShare = 0.02F;
// The apparent loss, in points, that earns a move the deeper pass. It is less than kSmallestMistake, since
// one evaluation often sees only part of a loss.
constexpr float kSuspiciousLoss = 1.5F;
// The apparent loss of not playing a move that the network is certain of, even if the lead does not fall.
constexpr float kIgnoredAdviceLoss = 6;
// While both sides overlook one urgent point, each move in turn loses it again. The move to learn from
// is the first, provided that it already cost this share of the worst.
constexpr float kShareOfWorst = 0.5F;

// A move that may be a mistake.
struct Suspect {
  int number;
  Colour colour;
  float loss;
  // The network's first choice in its place.
  Point urgent;
};

float apparent_loss(const Line& line, std::span<const QuickEvaluation> evaluations, int number) {
  const auto sign = static_cast<float>(sign_of(line.move(number).colour));
  float kept = sign * evaluations[number].black_lead;
  // The network may see a mistake only once it is punished. A reply cannot gain more than the move gave away,
  // so a fall after the reply is charged to the move too.
  if (number < line.move_count() && line.follows_from_move(number + 1)) {
    kept = std::min(kept, sign * evaluations[number + 1].black_lead);
  }
  const QuickEvaluation& before = evaluations[number - 1];
  const float loss = sign * before.black_lead - kept;
  // The network's policy sometimes sees an urgent point that its lead does not.
  if (before.suggestions.front() == line.move(number).point) return loss;
  return std::max(loss, kIgnoredAdviceLoss * before.confidence);
}

bool is_same_mistake(const MoveAnalysis& first, const MoveAnalysis& second) {
  if (first.played.colour != second.played.colour || first.finding.cause != second.finding.cause)
    return false;
  const std::vector<Point>& stones = first.finding.stones;
  if (stones.empty()) return first.best == second.best;
  return std::ranges::find_first_of(stones, second.finding.stones) != stones.end();
}

// In a finished game, the first position that has the final stones. Nothing unless two passes end the line.
std::optional<int> first_final_position(const Line& line) {
  const int passes = line.position().trailing_passes();
  return passes >= 2 ? std::optional(line.move_count() - passes) : std::nullopt;
}

int handicap_moves_of(const Line& line) {
  const auto is_white_stone = [](Move move) { return move.colour == Colour::White && !move.point.is_pass(); };
  int n = 0;
  while (n < line.move_count() && !is_white_stone(line.move(n + 1))) ++n;
  return handicap_move_count(line.position_at(n));
}

// `sign` turns the shares to Black's point of view.
std::vector<std::int8_t> percentages(std::span<const float> ownership, float sign) {
  std::vector<std::int8_t> owners;
  for (const float share : ownership)
    owners.push_back(static_cast<std::int8_t>(std::lround(100 * sign * share)));
  return owners;
}

QuickEvaluation evaluate_by_network(const Position& position, Evaluator& network) {
  // One symmetry throughout, so that its bias cancels between neighbouring positions.
  const Evaluation seen = network.evaluate({.position = &position, .pass_history = PassHistory::Hidden});
  const auto sign = static_cast<float>(sign_of(position.to_move()));

  QuickEvaluation evaluation{.black_lead = sign * seen.lead,
                             .confidence = std::ranges::max(seen.policy),
                             .ownership = percentages(seen.ownership, sign)};
  std::vector<int> offsets(seen.policy.size());
  std::iota(offsets.begin(), offsets.end(), 0);
  std::ranges::stable_sort(offsets, std::greater(), [&](int offset) { return seen.policy[offset]; });
  for (const int offset : std::span(offsets).first(kSuggestionsKept)) {
    if (!evaluation.suggestions.empty() && seen.policy[offset] < kLeastSuggestedShare) break;
    evaluation.suggestions.push_back(position.size().point_at(offset));
  }
  return evaluation;
}

QuickEvaluation evaluate_by_count(const JudgedCount& count) {
  QuickEvaluation evaluation{
      .black_lead = static_cast<float>(count.black_lead), .suggestions = {Point::pass()}, .confidence = 1};
  for (const Point point : count.owners.points()) {
    const Cell owner = count.owners[point];
    evaluation.ownership.push_back(
        static_cast<std::int8_t>(is_stone(owner) ? 100 * sign_of(colour_of(owner)) : 0));
  }
  return evaluation;
}

}  // namespace

QuickEvaluation evaluate_position(const Line& line, int n, Evaluator& network) {
  const Position position = line.position_at(n);
  const bool is_last = n == line.move_count();
  const bool may_be_final = is_last || line.move(n + 1).point.is_pass();
  if (const auto first_final = may_be_final ? first_final_position(line) : std::nullopt;
      first_final && n >= *first_final) {
    const JudgedCount count = judge_count(position, &network, kCoachSeed);
    if (is_last || count.play_left == PlayLeft::Nothing) return evaluate_by_count(count);
  }
  return evaluate_by_network(position, network);
}

QuickEvaluation summary_of(const Analysis& analysis, const Position& position) {
  const auto sign = static_cast<float>(sign_of(position.to_move()));
  const Candidate& best = analysis.candidates.front();
  QuickEvaluation summary{.black_lead = sign * best.lead,
                          .confidence = best.prior,
                          .ownership = percentages(analysis.ownership, sign)};
  for (const Candidate& candidate : analysis.candidates) {
    const bool is_serious =
        static_cast<float>(candidate.visits) >= kLeastSuggestedShare * static_cast<float>(best.visits);
    if (is_serious && !candidate.symmetry_of && summary.suggestions.size() < kSuggestionsKept)
      summary.suggestions.push_back(candidate.point);
  }
  return summary;
}

std::vector<int> turning_points(const Line& line, std::span<const QuickEvaluation> evaluations) {
  if (std::ssize(evaluations) != line.move_count() + 1) return {};
  std::vector<Suspect> suspects;
  for (int number = handicap_moves_of(line) + 1; number <= line.move_count(); ++number) {
    const std::vector<Point>& suggestions = evaluations[number - 1].suggestions;
    if (suggestions.empty() || !line.follows_from_move(number)) continue;
    const float loss = apparent_loss(line, evaluations, number);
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

Task<MoveAnalysis> analyse_move(const Line& line, int number, Evaluator& network) {
  MoveAnalysis analysis =
      co_await analyse_move(line.position_at(number - 1), line.move(number).point, network);
  analysis.move_number = number;
  co_return analysis;
}

std::vector<MoveAnalysis> choose_moments(std::span<const MoveAnalysis> analyses) {
  std::vector<MoveAnalysis> ranked(analyses.begin(), analyses.end());
  // Analyses arrive in any order, so ties go to the earlier move.
  std::ranges::sort(ranked, {}, [](const MoveAnalysis& analysis) {
    return std::pair(-analysis.points_lost, analysis.move_number);
  });
  std::vector<MoveAnalysis> moments;
  PerColour<int> chosen;
  for (const MoveAnalysis& worst : ranked) {
    const auto repeats = [&](const MoveAnalysis& other) { return is_same_mistake(worst, other); };
    if (worst.points_lost < kSmallestMistake || chosen[worst.played.colour] == kMomentsPerSide ||
        std::ranges::any_of(moments, repeats)) {
      continue;
    }
    const MoveAnalysis* first = &worst;
    const float least = std::max(kSmallestMistake, kShareOfWorst * worst.points_lost);
    for (const MoveAnalysis& other : ranked) {
      if (repeats(other) && other.points_lost >= least && other.move_number < first->move_number)
        first = &other;
    }
    // Two different mistakes can both share stones with one earlier move, which is shown only once.
    if (std::ranges::count(moments, first->move_number, &MoveAnalysis::move_number) > 0) continue;
    ++chosen[worst.played.colour];
    moments.push_back(*first);
  }
  std::ranges::sort(moments, {}, &MoveAnalysis::move_number);
  return moments;
}

std::vector<float> lead_graph(const Line& line, std::span<const QuickEvaluation> evaluations,
                              std::span<const MoveAnalysis> analyses) {
  std::vector<float> leads(evaluations.size());
  std::ranges::transform(evaluations, leads.begin(), &QuickEvaluation::black_lead);
  const auto is_in_graph = [&](const MoveAnalysis& analysis) {
    return analysis.move_number >= 1 && analysis.move_number < std::ssize(leads);
  };
  // Once the final stones are on the board, the count takes over from the searches after a move.
  const int first_final = first_final_position(line).value_or(line.move_count() + 1);
  for (const MoveAnalysis& analysis : analyses) {
    if (is_in_graph(analysis) && analysis.move_number < first_final)
      leads[analysis.move_number] = analysis.black_lead_after;
  }
  // Where two analyses meet, the later move's has searched the shared position more deeply.
  for (const MoveAnalysis& analysis : analyses) {
    if (is_in_graph(analysis)) leads[analysis.move_number - 1] = analysis.black_lead_before;
  }
  return leads;
}

}  // namespace ponnuki
