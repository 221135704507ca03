#include <algorithm>
#include <cmath>

#include "coach/cause_checks.h"
#include "coach/group_at_stake.h"
#include "coach/named_stones.h"
#include "coach/plain_fault.h"
#include "coach/swing.h"
#include "reading/borders.h"
#include "reading/fate.h"
#include "rules/area.h"

namespace ponnuki {
namespace {

// All by judgement, and checked on the benchmark in docs/review.md.

// The fewest points lost for which a move is called small. A claim about size rests on estimates alone, so it
// needs a wider margin than other causes.
constexpr float kClearlySmaller = 1.5F * kSmallestMistake;
// Before the endgame, a small move gains at most this share of what the best move gains, each against a pass.
constexpr float kSmallMoveShare = 0.8F;
// A move that gains more points than an empty corner does is in a fight, where sizes do not compare.
constexpr float kLargestSmallMove = 18;
// The share of the points lost that must show in the ground round the bigger move. Otherwise that move only
// keeps the turn for something else.
constexpr float kLeastGroundShare = 0.5F;
// When more than this share of the loss lies in stones that change hands, the best move was urgent and not
// merely big.
constexpr float kMostLossInStones = 0.25F;
// The fewest empty points that are called a territory, and the share of the points lost that they must hold.
constexpr std::size_t kSmallestTerritory = 4;
constexpr float kTerritoryShareOfLoss = 0.4F;
// Less will do when both sides want to play there next, since that shows where the points are lost.
constexpr float kShareAtKeyPoint = 0.3F;
// The endgame has begun when the first share of the board is firmly one side's, and stones cover the second.
constexpr float kStakedOutShare = 0.75F;
constexpr float kEndgameStonesShare = 0.33F;

// The empty points of `place` that `holder` is likely to own after one move, and owns much less after the
// other.
std::vector<Point> territory_at_stake(const MoveComparison& moves, std::vector<Point> place, Colour holder) {
  const Continuation& kept = holder == moves.mover() ? moves.best : moves.played;
  std::erase_if(place, [&](Point point) {
    return moves.played.position.grid()[point] != Cell::Empty ||
           moves.best.position.grid()[point] != Cell::Empty ||
           kept.ownership.of(holder, point) < kLikelyOwned ||
           moves.ownership_lost({&point, 1}) < kLikelyOwned;
  });
  const float share =
      are_near(moves.played.reply(), moves.best.move.point) ? kShareAtKeyPoint : kTerritoryShareOfLoss;
  const bool matters =
      place.size() >= kSmallestTerritory && moves.points_lost_at(place) >= share * moves.points_lost();
  return matters ? place : std::vector<Point>();
}

bool is_endgame(const MoveComparison& moves) {
  const std::vector<float>& shares = moves.best.ownership.black_shares();
  const auto area = static_cast<float>(shares.size());
  const auto empty = static_cast<float>(moves.before.board().empty_points().size());
  const auto firm =
      std::ranges::count_if(shares, [](float share) { return std::abs(share) >= kFirmlyOwned; });
  return static_cast<float>(firm) >= kStakedOutShare * area && area - empty >= kEndgameStonesShare * area;
}

// An atari is about stones, whatever ground goes with them.
bool gives_atari(const Position& position, Point point) {
  return !stones_put_in_atari(position, point).empty();
}

// A stone on the first line that touches nothing, before the endgame, is part of no fight unless the best
// move is beside it.
bool is_early_edge_move(const MoveComparison& moves) {
  const Point point = moves.played.move.point;
  const Grid& grid = moves.before.grid();
  return !moves.passed() && grid.size().line_of(point) == 1 && !grid.touches(point, Cell::Black) &&
         !grid.touches(point, Cell::White) && !are_near(point, moves.best.move.point) && !is_endgame(moves);
}

// Whether the two moves differ in size and in nothing else.
bool differ_in_size(const MoveComparison& moves) {
  const Point small = moves.played.move.point;
  const Point big = moves.best.move.point;
  if (small.is_pass() || big.is_pass() || moves.points_lost() < kClearlySmaller) return false;
  if (!is_endgame(moves) && gives_atari(moves.before, big)) return false;
  // A forcing move that is followed by the move played is a matter of order.
  const std::vector<Move>& line = moves.best.line;
  if (line.size() > 2 && are_near(line[1].point, big) && are_near(line[2].point, small)) return false;
  if (!is_early_edge_move(moves) &&
      (!are_two_places(moves) || stone_dies(moves.played) ||
       ground_gained(moves.best, moves.played) < kLeastGroundShare * moves.points_lost())) {
    return false;
  }
  float lost_in_stones = 0;
  for (const Colour owner : {Colour::Black, Colour::White}) {
    for (const auto& chain : moves.before.grid().components(stone_of(owner))) {
      if (moves.ownership_lost(chain) <= kLikelyOwned) continue;
      // The best move attacks or defends these stones.
      if (chain.size() >= kSmallestGroup && is_within(big, chain, kAttackReach)) return false;
      lost_in_stones += moves.points_lost_at(chain);
    }
  }
  return lost_in_stones <= kMostLossInStones * moves.points_lost();
}

// Nothing unless the move played gains at most `share` of what the best move gains.
Task<std::optional<Finding>> smaller_move(const MoveComparison& moves, float share) {
  const std::optional<float> worth = small_worth(moves, co_await moves.after_pass(), share);
  if (!worth || !is_harmless(*worth) || *worth > kLargestSmallMove) co_return {};
  const bool is_late = is_endgame(moves);
  // A move that must be answered is not taken instead of the other.
  if (is_late && are_near(moves.played.reply(), moves.played.move.point)) co_return {};
  co_return Finding{.cause = is_late ? Cause::SmallerEndgame : Cause::PlayedSmall,
                    .points = {moves.best.move.point},
                    .line = moves.best.line,
                    .worth = std::max(0.0F, *worth)};
}

}  // namespace

std::optional<Finding> check_open_border(const MoveComparison& moves) {
  const Point closing = moves.best.move.point;
  if (!moves.passed() || closing.is_pass()) return {};
  // Where the same move would kill a group, that is the thing to learn.
  if (life_at_stake(moves, moves.other())) return {};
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

std::optional<Finding> check_territory(const MoveComparison& moves) {
  const std::vector<Point> place = main_swing(moves);
  // Where stones change hands too, they are the reason, and the ground only goes with them.
  for (const Colour owner : {Colour::Black, Colour::White}) {
    const std::vector<Point> stones = stones_that_swing(moves, place, owner, kLikelyOwned);
    if (stones.size() > kSmallestGroup &&
        moves.points_lost_at(stones) > kMostLossInStones * moves.points_lost())
      return {};
  }
  std::vector<Point> own = territory_at_stake(moves, place, moves.mover());
  std::vector<Point> theirs = territory_at_stake(moves, place, moves.other());
  if (const Point entry = moves.played.reply(); own.size() >= theirs.size() && is_within(entry, own, 1)) {
    if (entry == moves.best.reply() || gives_atari(moves.played.position, entry) ||
        !is_within(moves.best.move.point, own, kAttackReach))
      return {};
    std::erase(own, entry);
    own.insert(own.begin(), entry);
    return Finding{.cause = Cause::LetTerritoryBeEntered, .points = own, .line = moves.played.line};
  }
  const Point entry = moves.best.move.point;
  if (2 * theirs.size() < own.size() || !is_within(entry, theirs, 1) || gives_atari(moves.before, entry))
    return {};
  // A stone that is given up is a probe or a forcing move, and takes no ground itself.
  if (stone_dies(moves.best)) return {};
  theirs.insert(theirs.begin(), entry);
  return Finding{.cause = Cause::MissedReduction, .points = theirs, .line = moves.best.line};
}

std::optional<Finding> check_key_point(const MoveComparison& moves) {
  const Point reply = moves.played.reply();
  const Point best = moves.best.move.point;
  if (!are_near(reply, best) || reply == moves.best.reply() || main_swing(moves).empty()) return {};
  // Another point there is the same matter only if the move played was elsewhere, and ground goes with it.
  const Point played = moves.played.move.point;
  if (reply != best &&
      (are_near(played, best) || are_near(played, reply) || ground_at_best_move(moves).empty()))
    return {};
  return Finding{.cause = Cause::MissedKeyPoint, .points = {reply}, .line = moves.played.line};
}

std::optional<Finding> check_open_ground(const MoveComparison& moves) {
  const Point best = moves.best.move.point;
  std::vector<Point> ground = ground_at_best_move(moves);
  if (ground.empty() || moves.points_lost_at(ground) < kTerritoryShareOfLoss * moves.points_lost() ||
      ground_gained(moves.best, moves.played) < kLeastGroundShare * moves.points_lost() ||
      gives_atari(moves.before, best) || settles_atari(moves.before, best) || stone_dies(moves.best)) {
    return {};
  }
  ground.insert(ground.begin(), best);
  return Finding{.cause = Cause::MissedBigPoint, .points = ground, .line = moves.best.line};
}

Task<std::optional<Finding>> check_edge_move(const MoveComparison& moves) {
  if (moves.best.move.point.is_pass() || !is_early_edge_move(moves)) co_return {};
  // Where no stones are at stake, its size is the lesson even if it is worth something.
  co_return co_await smaller_move(moves, differ_in_size(moves) ? kSmallMoveShare : kWastedShare);
}

Task<std::optional<Finding>> check_small_move(const MoveComparison& moves) {
  if (!differ_in_size(moves)) co_return {};
  co_return co_await smaller_move(moves, is_endgame(moves) ? 1 : kSmallMoveShare);
}

}  // namespace ponnuki
