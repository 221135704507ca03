// The last step of a review: which of the analysed moves are shown.

#include <algorithm>
#include <array>
#include <cmath>

#include "coach/move_comparison.h"
#include "coach/review.h"
#include "rules/rank.h"

namespace ponnuki {
namespace {

// All by judgement, and checked on the benchmarks in docs/review.md.

// What a mistake's points count for, when moments are chosen: after the game was decided, when the better
// move is beyond the player's rank, when no cause is known, and when the network itself thought of the move
// played. Such a mistake is a subtle one, and more often the network's own.
constexpr float kWeightOnceDecided = 0.2F;
constexpr float kWeightOutOfReach = 0.4F;
constexpr float kWeightUnexplained = 0.1F;
constexpr float kWeightIfSuggested = 0.4F;
// And when its cause rests on estimates. A learner can check a line that was read out, and use it again.
constexpr float kWeightIfEstimated = 0.6F;
// And when its reason is partial.
constexpr float kWeightIfPartial = 0.3F;
// A loss that is less firm than this is under half the wavering. One in five is then hardly a loss at all.
constexpr float kDoubtfulFirmness = 0.33F;
// The better move is within reach when its policy is at least this at 30 kyu, which halves every so many
// ranks.
constexpr float kBeginnersLeastPrior = 0.08F;
constexpr float kRanksToHalvePrior = 6;
constexpr int kUsualRank = kyu(12);

bool is_within_reach(const MoveAnalysis& mistake, std::optional<int> rank) {
  const auto ranks = static_cast<float>(rank.value_or(kUsualRank));
  return mistake.best_prior >= kBeginnersLeastPrior * std::exp2(-ranks / kRanksToHalvePrior);
}

// What was read out is worth learning, whatever else is at stake.
bool is_partly_told(const MoveAnalysis& mistake) {
  return is_partial(mistake) && !is_read_out(mistake.finding.cause);
}

float weight_of_reason(const MoveAnalysis& mistake) {
  if (!is_explained(mistake)) return kWeightUnexplained;
  if (is_read_out(mistake.finding.cause)) return 1;
  return is_partly_told(mistake) ? kWeightIfPartial : kWeightIfEstimated;
}

// How surely it was a mistake at all. The policy can vouch for a better move whose gain is only rough.
float certainty_of(const MoveAnalysis& mistake) {
  return mistake.best_prior > kObviousPolicy ? 1 : mistake.firmness;
}

// Such a move does more than overlook the better one again.
bool is_fault_of_its_own(Cause cause) {
  using enum Cause;
  return std::ranges::contains(std::array{SelfAtari, RanInLadder, ChasedInBrokenLadder, FilledOwnEye}, cause);
}

bool is_same_mistake(const MoveAnalysis& first, const MoveAnalysis& second) {
  if (first.played.colour != second.played.colour) return false;
  if (first.finding.cause != second.finding.cause && is_explained(first) && is_explained(second) &&
      (is_fault_of_its_own(first.finding.cause) || is_fault_of_its_own(second.finding.cause))) {
    return false;
  }
  return first.best == second.best || (first.finding.cause == second.finding.cause &&
                                       overlap(first.finding.stones, second.finding.stones));
}

// The mistakes among the analyses. Each side's costliest that was made while the game was open, and is within
// its reach, comes first.
std::vector<MoveAnalysis> by_teaching_value(const EvaluatedGame& game,
                                            std::span<const MoveAnalysis> analyses) {
  const int last_open = game.last_open_move();
  const auto weight_of = [&](const MoveAnalysis& it) {
    return (it.move_number <= last_open ? 1 : kWeightOnceDecided) *
           (is_within_reach(it, game.ranks[it.played.colour]) ? 1 : kWeightOutOfReach);
  };
  std::vector<MoveAnalysis> ranked(analyses.begin(), analyses.end());
  std::erase_if(ranked, [](const MoveAnalysis& it) { return it.points_lost < kSmallestMistake; });
  // Analyses arrive in any order, so ties go to the earlier move.
  std::ranges::sort(ranked, {},
                    [](const MoveAnalysis& it) { return std::pair(-it.points_lost, it.move_number); });
  PerColour<int> costliest;
  for (const MoveAnalysis& it : ranked) {
    if (costliest[it.played.colour] == 0 && weight_of(it) == 1) costliest[it.played.colour] = it.move_number;
  }
  std::ranges::stable_sort(ranked, std::greater(), [&](const MoveAnalysis& it) {
    // A stored analysis may be damaged, and name a move that the game does not have.
    const bool was_suggested =
        it.move_number <= game.line.move_count() &&
        std::ranges::contains(game.evaluations[it.move_number - 1].suggestions, it.played.point);
    return std::pair(it.move_number == costliest[it.played.colour],
                     it.points_lost * weight_of(it) * (was_suggested ? kWeightIfSuggested : 1) *
                         weight_of_reason(it) * certainty_of(it) * certainty_of(it));
  });
  return ranked;
}

// A mistake that was repeated keeps the rank of its worst time. It is shown where it first cost as much, and
// if possible where it has a cause.
std::vector<MoveAnalysis> without_repeats(const std::vector<MoveAnalysis>& ranked) {
  std::vector<MoveAnalysis> distinct;
  for (const MoveAnalysis& worst : ranked) {
    const auto repeats = [&](const MoveAnalysis& other) { return is_same_mistake(worst, other); };
    // A time with no cause does not stand for one that has a cause.
    const auto stands_for_it = [&](const MoveAnalysis& shown) {
      return repeats(shown) && (is_explained(shown) || !is_explained(worst));
    };
    if (std::ranges::any_of(distinct, stands_for_it)) continue;
    const MoveAnalysis* first = &worst;
    for (const MoveAnalysis& other : ranked) {
      const bool is_told_as_well =
          !is_explained(worst) ||
          (other.finding.cause == worst.finding.cause && (is_partly_told(worst) || !is_partly_told(other)));
      if (repeats(other) && is_told_as_well && other.points_lost >= kShareOfWorst * worst.points_lost &&
          std::pair(!is_explained(other), other.move_number) <
              std::pair(!is_explained(*first), first->move_number)) {
        first = &other;
      }
    }
    // Two different mistakes can both share stones with one earlier move, which is shown only once.
    if (!std::ranges::contains(distinct, first->move_number, &MoveAnalysis::move_number))
      distinct.push_back(*first);
  }
  return distinct;
}

}  // namespace

std::vector<MoveAnalysis> choose_moments(const EvaluatedGame& game, std::span<const MoveAnalysis> analyses) {
  if (!game.is_whole()) return {};
  const std::vector<MoveAnalysis> ranked = without_repeats(by_teaching_value(game, analyses));
  std::vector<MoveAnalysis> moments;
  std::vector<MoveAnalysis> spares;
  const int last_open = game.last_open_move();
  PerColour<int> chosen;
  for (const MoveAnalysis& mistake : ranked) {
    int& count = chosen[mistake.played.colour];
    const bool teaches = is_explained(mistake) && !is_partly_told(mistake) && certainty_of(mistake) >= 1 &&
                         mistake.move_number <= last_open;
    const bool is_chosen = count == 0 || (count < kMomentsPerSide && teaches);
    (is_chosen ? moments : spares).push_back(mistake);
    count += is_chosen ? 1 : 0;
  }
  std::ranges::stable_sort(spares, {}, [](const MoveAnalysis& it) {
    return std::pair(certainty_of(it) < kDoubtfulFirmness, !is_explained(it));
  });
  for (const MoveAnalysis& spare : spares) {
    if (std::ssize(moments) < kEnoughMoments && chosen[spare.played.colour]++ <= kMomentsPerSide)
      moments.push_back(spare);
  }
  std::ranges::sort(moments, {}, &MoveAnalysis::move_number);
  return moments;
}

std::vector<MoveAnalysis> choose_good_moves(std::span<const MoveAnalysis> analyses) {
  std::vector<MoveAnalysis> good(analyses.begin(), analyses.end());
  std::erase_if(good, [](const MoveAnalysis& it) {
    return it.points_ahead < kSmallestMistake || it.best_prior > kObviousPolicy || it.played.point.is_pass();
  });
  std::ranges::sort(good, {},
                    [](const MoveAnalysis& it) { return std::pair(-it.points_ahead, it.move_number); });
  PerColour<int> taken;
  std::erase_if(good, [&](const MoveAnalysis& it) { return ++taken[it.played.colour] > 1; });
  std::ranges::sort(good, {}, &MoveAnalysis::move_number);
  return good;
}

}  // namespace ponnuki
