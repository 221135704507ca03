#include "coach/quick_evaluation.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "coach/continuation.h"
#include "judge/judge.h"

namespace ponnuki {
namespace {

// The most moves that are suggested, and the least policy, or share of the best move's visits, of any but the
// first. By judgement.
constexpr std::size_t kSuggestionsKept = 3;
constexpr float kLeastSuggestedShare = 0.02F;

// `sign` turns the shares to Black's point of view.
std::vector<std::int8_t> percentages(std::span<const float> ownership, float sign) {
  std::vector<std::int8_t> owners;
  for (const float share : ownership)
    owners.push_back(static_cast<std::int8_t>(std::lround(100 * sign * share)));
  return owners;
}

float chance_for_black(float win, Colour side) {
  return side == Colour::Black ? win : 1 - win;
}

QuickEvaluation evaluate_by_network(const Position& position, Evaluator& network) {
  // One symmetry throughout, so that its bias cancels between neighbouring positions.
  const Evaluation seen = first_look(position, network);
  const auto sign = static_cast<float>(sign_of(position.to_move()));

  QuickEvaluation evaluation{.black_lead = sign * seen.lead,
                             .black_win = chance_for_black(seen.win, position.to_move()),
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
      .black_lead = static_cast<float>(count.black_lead),
      .black_win = count.black_lead == 0 ? 0.5F : static_cast<float>(count.black_lead > 0),
      .suggestions = {Point::pass()},
      .confidence = 1};
  for (const Point point : count.owners.points()) {
    const Cell owner = count.owners[point];
    evaluation.ownership.push_back(
        static_cast<std::int8_t>(is_stone(owner) ? 100 * sign_of(colour_of(owner)) : 0));
  }
  return evaluation;
}

}  // namespace

std::optional<int> first_final_position(const Line& line) {
  const int passes = line.position().trailing_passes();
  return passes >= 2 ? std::optional(line.move_count() - passes) : std::nullopt;
}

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

bool is_serious(const Candidate& candidate, const Analysis& analysis) {
  const auto most_visits = static_cast<float>(analysis.candidates.front().visits);
  return !candidate.symmetry_of && static_cast<float>(candidate.visits) >= kLeastSuggestedShare * most_visits;
}

QuickEvaluation summary_of(const Analysis& analysis, const Position& position) {
  const auto sign = static_cast<float>(sign_of(position.to_move()));
  const Candidate& best = analysis.candidates.front();
  QuickEvaluation summary{.black_lead = sign * best.lead,
                          .black_win = chance_for_black(best.win, position.to_move()),
                          .confidence = best.prior,
                          .ownership = percentages(analysis.ownership, sign)};
  for (const Candidate& candidate : analysis.candidates) {
    if (is_serious(candidate, analysis) && summary.suggestions.size() < kSuggestionsKept)
      summary.suggestions.push_back(candidate.point);
  }
  return summary;
}

}  // namespace ponnuki
