#include "coach/swing.h"

#include <algorithm>

#include "coach/cause_checks.h"
#include "coach/named_stones.h"

namespace ponnuki {
namespace {

// All by judgement, and checked on the games in docs/review.md.

// The share of the points lost that one place must hold to be the reason for them.
constexpr float kSwingShareOfLoss = 0.42F;
// Two moves whose sizes are compared are at least this fraction of the board's width and height apart: 8
// steps on 19x19. Nearer ones are two ways of playing in one fight.
constexpr int kSidesApart = 5;
// The change in ownership along which a gain is followed out from the best move.
constexpr float kUnbrokenSwing = 0.3F;
// The least change in ownership at which an empty point is marked as gained, the fewest such points, and the
// share of the loss that they must hold.
constexpr float kLeastGroundSwing = 0.2F;
constexpr std::size_t kLeastGround = 4;
constexpr float kGroundShareOfLoss = 0.25F;

// Stones that are safe either way can divide what is really one place, so all its parts are taken.
std::vector<Point> swing_round(const MoveComparison& moves, Point move, float least) {
  const Size size = moves.before.size();
  const auto swings = [&](Point point) {
    return size.contains(point) && moves.ownership_lost({&point, 1}) >= least;
  };
  std::vector<Point> place;
  PointMap<bool> seen;
  for (const Point point : size.points()) {
    if (!seen[point] && are_near(point, move) && swings(point))
      std::ranges::copy(flood(point, seen, swings), std::back_inserter(place));
  }
  return place;
}

}  // namespace

std::vector<Point> main_swing(const MoveComparison& moves) {
  const auto place_round = [&](Point move) { return swing_round(moves, move, kLeastSwing); };
  const auto points_lost_at = [&](const std::vector<Point>& place) {
    return place.empty() ? 0 : moves.points_lost_at(place);
  };
  std::vector<Point> larger = std::ranges::max(
      {place_round(moves.best.move.point), place_round(moves.played.reply())}, {}, points_lost_at);
  return points_lost_at(larger) > kSwingShareOfLoss * moves.points_lost() ? larger : std::vector<Point>();
}

bool is_reached_by_gain(const MoveComparison& moves, const std::vector<Point>& stones) {
  return overlap(stones, swing_round(moves, moves.best.move.point, kUnbrokenSwing));
}

std::vector<Point> stones_that_swing(const MoveComparison& moves, const std::vector<Point>& place,
                                     Colour owner, float least, float safe) {
  const Grid& grid = moves.played.position.grid();
  const Continuation& worse_for_owner = owner == moves.mover() ? moves.played : moves.best;
  const Continuation& better_for_owner = owner == moves.mover() ? moves.best : moves.played;
  std::vector<Point> stones;
  for (auto chain : grid.components(stone_of(owner))) {
    // The stone just played is not on the board after the best move.
    std::erase(chain, moves.played.move.point);
    if (overlap(chain, place) && moves.ownership_lost(chain) >= least &&
        all_swing(moves, chain, kLeastSwing) && worse_for_owner.ownership.of(owner, chain) < safe &&
        better_for_owner.ownership.of(owner, chain) > -kLikelyOwned) {
      stones.push_back(chain.front());
    }
  }
  return whole_chains(grid, stones);
}

bool all_swing(const MoveComparison& moves, const std::vector<Point>& stones, float least) {
  return std::ranges::all_of(stones, [&](Point stone) {
    return stone == moves.played.move.point || moves.ownership_lost({&stone, 1}) >= least;
  });
}

bool is_lost_at(const MoveComparison& moves, const std::vector<Point>& stones, Point urgent) {
  if (moves.ownership_lost(stones) < kLikelyOwned) return false;
  return moves.played.reply() == urgent || overlap(stones, main_swing(moves));
}

std::vector<Point> ground_at_best_move(const MoveComparison& moves) {
  std::vector<Point> ground = main_swing(moves);
  for (const Colour owner : {Colour::Black, Colour::White}) {
    if (stones_that_swing(moves, ground, owner, kLeastGroundSwing).size() > kSmallestGroup) return {};
  }
  const Point best = moves.best.move.point;
  std::erase_if(ground, [&](Point point) {
    return are_apart(point, best) || moves.played.position.grid()[point] != Cell::Empty ||
           moves.best.position.grid()[point] != Cell::Empty ||
           moves.ownership_lost({&point, 1}) < kLeastGroundSwing;
  });
  const bool matters = ground.size() >= kLeastGround && is_within(best, ground, 1) &&
                       moves.points_lost_at(ground) >= kGroundShareOfLoss * moves.points_lost();
  return matters ? ground : std::vector<Point>();
}

float ground_gained(const Continuation& after, const Continuation& otherwise) {
  const auto [mover, centre] = after.move;
  float gained = 0;
  for (const Point point : after.position.size().points()) {
    if (!are_apart(point, centre))
      gained += after.ownership.of(mover, point) - otherwise.ownership.of(mover, point);
  }
  return gained;
}

bool are_two_places(const MoveComparison& moves) {
  const auto [width, height] = moves.before.size();
  const Point played = moves.played.move.point;
  const Point best = moves.best.move.point;
  return !played.is_pass() && !best.is_pass() && kSidesApart * distance(played, best) >= width + height;
}

bool join_by_capture(const Continuation& after, const std::vector<Point>& stones, Move cut) {
  const Grid& grid = after.position.grid();
  const auto is_safe = [&](Point stone) {
    return after.ownership.of(opponent(cut.colour), stone) >= kFirmlyOwned;
  };
  return std::ranges::all_of(stones, is_safe) &&
         std::ranges::any_of(grid.adjacent(stones, stone_of(cut.colour)), [&](Point between) {
           const std::vector<Point> chain = grid.connected(between);
           const std::vector<Point> touched =
               whole_chains(grid, grid.adjacent(chain, stone_of(opponent(cut.colour))));
           return after.ownership.of(cut.colour, chain) <= -kLikelyOwned &&
                  std::ranges::all_of(stones,
                                      [&](Point stone) { return std::ranges::contains(touched, stone); });
         });
}

std::optional<float> small_worth(const MoveComparison& moves, const Continuation& pass, float share) {
  // The lead can hide a gain behind a larger fight elsewhere, so the ownership round the move counts too.
  const float nearby = ground_gained(moves.played, pass);
  const float by_lead = moves.played.lead - pass.lead;
  const float worth = nearby < kSmallestMistake ? by_lead : std::max(by_lead, nearby);
  return worth <= share * (worth + moves.points_lost()) ? std::optional(worth) : std::nullopt;
}

}  // namespace ponnuki
