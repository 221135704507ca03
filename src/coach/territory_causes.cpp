#include <algorithm>

#include "coach/cause_checks.h"
#include "coach/move_analysis.h"
#include "reading/borders.h"
#include "reading/fate.h"
#include "rules/area.h"

namespace ponnuki {
namespace {

// All by judgement, and checked on the benchmark in docs/review.md.

// The fewest points lost for which a move is called small. A claim about size rests on estimates alone, so it
// needs a wider margin than other causes.
constexpr float kClearlySmaller = 2 * kSmallestMistake;
// A small move gains at most this share of what the best move gains, each measured against a pass.
constexpr float kSmallMoveShare = 0.5F;
// When more than this share of the loss lies in stones that change hands, the best move was urgent and not
// merely big.
constexpr float kMostLossInStones = 0.25F;

float points_lost_in_stones(const MoveComparison& moves) {
  float lost = 0;
  for (const Cell stone : {Cell::Black, Cell::White}) {
    for (const auto& chain : moves.before.grid().components(stone))
      lost += moves.ownership_lost(chain) > kChangesHands ? moves.points_lost_at(chain) : 0;
  }
  return lost;
}

}  // namespace

std::optional<Finding> check_open_border(const MoveComparison& moves) {
  const Point closing = moves.best.move.point;
  if (!moves.passed() || closing.is_pass()) return {};
  const OwnershipMap& expected = moves.best.ownership;
  const Grid& open = moves.before.grid();
  const Grid& closed = moves.best.position.grid();
  const std::vector<Point> dead = likely_dead_stones(open, expected);
  const auto territory = [&](const Grid& grid) { return count_area(grid, dead).territory[moves.mover()]; };
  if (territory(closed) <= territory(open)) return {};

  std::vector<Point> gaps_closed;
  std::ranges::set_difference(open_border_gaps(moves.mover(), open, expected, dead),
                              open_border_gaps(moves.mover(), closed, expected, dead),
                              std::back_inserter(gaps_closed));
  if (std::ranges::none_of(gaps_closed, [&](Point gap) { return are_near(gap, closing); })) return {};
  return Finding{.cause = Cause::PassedWithOpenBorder, .points = {closing}, .line = moves.played.line};
}

std::optional<Finding> check_early_pass(const MoveComparison& moves) {
  if (!moves.passed() || moves.best.move.point.is_pass()) return {};
  return Finding{.cause = Cause::PassedTooSoon, .points = {moves.best.move.point}, .line = moves.played.line};
}

Task<std::optional<Finding>> check_small_move(const MoveComparison& moves) {
  const Point small = moves.played.move.point;
  const Point big = moves.best.move.point;
  if (small.is_pass() || big.is_pass() || moves.points_lost() < kClearlySmaller) co_return {};
  // Captures and close fighting are not a matter of size.
  const Grid& grid = moves.before.grid();
  const int contacts = grid.count_neighbours(big, Cell::Black) + grid.count_neighbours(big, Cell::White);
  if (are_near(big, small) || contacts > 1 || !moves.played.position.last_captured().empty()) co_return {};
  if (points_lost_in_stones(moves) > kMostLossInStones * moves.points_lost()) co_return {};

  const float lead_after_pass = (co_await moves.searcher.continuation_of(Point::pass())).lead;
  const float gain = moves.played.lead - lead_after_pass;
  // A move that is much worse than a pass did harm, which is not the same as being small.
  if (gain < -kSmallestMistake || gain > kSmallMoveShare * (moves.best.lead - lead_after_pass)) co_return {};
  const Continuation after_big = co_await moves.searcher.second_opinion_of(big);
  const Continuation after_small = co_await moves.searcher.second_opinion_of(small);
  if (after_big.lead - after_small.lead < kClearlySmaller) co_return {};
  co_return Finding{.cause = Cause::PlayedSmall, .points = {big}, .line = moves.played.line};
}

}  // namespace ponnuki
