// Groups that are not captured in sight, but that the choice of move makes stronger or weaker.

#include <algorithm>

#include "coach/cause_checks.h"
#include "coach/named_stones.h"
#include "coach/swing.h"
#include "reading/connection.h"

namespace ponnuki {
namespace {

// All by judgement, and checked on the games in docs/review.md.

// The change in a chain's ownership at which it has become weaker or stronger: one game in six.
constexpr float kWeakened = 0.33F;
// The share of the points lost that the stones themselves must stand for. The ground round them goes with
// them, and is usually the larger part.
constexpr float kStonesShareOfLoss = 0.1F;
// In a capturing race the chains have few liberties.
constexpr std::size_t kMostRaceLiberties = 6;

// The stones of one side at the place where the two moves differ.
struct GroupAtStake {
  std::vector<Point> stones;
  // Their owner's ownership of them, after the move that is better for it and after the other.
  float when_helped = 0;
  float when_hurt = 0;
  float points = 0;
};

std::optional<GroupAtStake> stake_of(const MoveComparison& moves, Colour owner, float least_swing) {
  GroupAtStake stake{.stones =
                         main_group(moves, stones_that_swing(moves, main_swing(moves), owner, least_swing))};
  std::vector<Point> standing = stake.stones;
  std::erase(standing, moves.played.move.point);
  if (standing.empty()) return {};
  // A lone stone matters only if it changes hands outright, and not in a ko.
  if (standing.size() < kSmallestGroup && (moves.ownership_lost(standing) < 2 * kFirmlyOwned ||
                                           moves.before.board().in_atari(standing.front()))) {
    return {};
  }
  const bool are_own = owner == moves.mover();
  stake.when_helped = (are_own ? moves.best : moves.played).ownership.of(owner, standing);
  stake.when_hurt = (are_own ? moves.played : moves.best).ownership.of(owner, standing);
  stake.points = moves.points_lost_at(standing);
  return stake.points >= kStonesShareOfLoss * moves.points_lost() ? std::optional(stake) : std::nullopt;
}

// Whether the best move takes a liberty from an opposing chain that touches `stones`.
bool shortens_a_neighbour(const MoveComparison& moves, const std::vector<Point>& stones) {
  const Grid& grid = moves.played.position.grid();
  return is_within(moves.best.move.point, whole_chains(grid, grid.adjacent(stones, stone_of(moves.other()))),
                   1);
}

// The stones that firmly live after one move and firmly die after the other.
std::optional<GroupAtStake> life_at_stake(const MoveComparison& moves, Colour owner) {
  std::optional<GroupAtStake> stake = stake_of(moves, owner, 2 * kFirmlyOwned);
  if (!stake || stake->stones.size() < kSmallestGroup) return {};
  if (stake->when_helped < kFirmlyOwned || stake->when_hurt > -kFirmlyOwned) return {};
  if (!is_within(moves.best.move.point, stake->stones, kAttackReach) &&
      !shortens_a_neighbour(moves, stake->stones))
    return {};
  // A stone that changes hands is worth two points. At least half of that must show in the lead.
  return moves.points_lost() >= static_cast<float>(stake->stones.size()) ? stake : std::nullopt;
}

// The first move of `line` if it is at `stones`, or else that side's next one, after a forcing move.
std::optional<Point> move_at(const std::vector<Point>& stones, std::span<const Move> line) {
  for (std::size_t i = 0; i < line.size() && i <= 2; i += 2) {
    if (is_within(line[i].point, stones, kAttackReach)) return line[i].point;
  }
  return std::nullopt;
}

// The chains among `stones` that touch `others` and are short of liberties.
std::vector<Point> racing_chains(const Grid& grid, const std::vector<Point>& stones,
                                 const std::vector<Point>& others) {
  std::vector<Point> racing = grid.adjacent(others, grid[stones.front()]);
  std::erase_if(racing, [&](Point stone) {
    return !std::ranges::contains(stones, stone) ||
           grid.adjacent(grid.connected(stone), Cell::Empty).size() > kMostRaceLiberties;
  });
  return whole_chains(grid, racing);
}

}  // namespace

std::optional<Finding> check_capturing_race(const MoveComparison& moves) {
  const std::optional<GroupAtStake> own = life_at_stake(moves, moves.mover());
  const std::optional<GroupAtStake> theirs = life_at_stake(moves, moves.other());
  if (!own || !theirs) return {};
  const Grid& grid = moves.played.position.grid();
  Finding finding{.cause = Cause::LostCapturingRace,
                  .stones = racing_chains(grid, own->stones, theirs->stones),
                  .line = moves.played.line};
  finding.opposing = racing_chains(grid, theirs->stones, finding.stones);
  if (std::min(finding.stones.size(), finding.opposing.size()) < kSmallestGroup) return {};
  return finding;
}

std::optional<Finding> check_missed_life_or_kill(const MoveComparison& moves) {
  const std::optional<GroupAtStake> own = life_at_stake(moves, moves.mover());
  const std::optional<GroupAtStake> theirs = life_at_stake(moves, moves.other());
  if (own && (!theirs || own->points >= theirs->points))
    return Finding{.cause = Cause::MissedLife, .stones = own->stones, .line = moves.played.line};
  if (!theirs) return {};
  return Finding{.cause = Cause::MissedKill, .stones = theirs->stones, .line = moves.best.line};
}

std::optional<Finding> check_weak_group(const MoveComparison& moves) {
  const std::optional<GroupAtStake> own = stake_of(moves, moves.mover(), kWeakened);
  const std::optional<GroupAtStake> theirs = stake_of(moves, moves.other(), kWeakened);
  if (own && (!theirs || own->points >= theirs->points) && move_at(own->stones, moves.best.line)) {
    const std::optional<Point> attack = move_at(own->stones, std::span(moves.played.line).subspan(1));
    if (attack && attack != moves.best.reply()) {
      return Finding{.cause = Cause::LeftWeakGroup,
                     .stones = own->stones,
                     .points = {*attack},
                     .line = moves.played.line};
    }
  }
  if (!theirs || (own && own->points > 2 * theirs->points) ||
      !is_within(moves.best.move.point, theirs->stones, kAttackReach))
    return {};
  return Finding{.cause = Cause::MissedAttack,
                 .stones = theirs->stones,
                 .points = {moves.best.move.point},
                 .line = moves.best.line};
}

std::optional<Finding> check_missed_cut(const MoveComparison& moves) {
  const Move cut = moves.best.move;
  const std::vector<Point> stones = stones_cut_by(moves.before, cut);
  const Grid& grid = moves.played.position.grid();
  const auto is_gone = [&](Point stone) { return grid[stone] != stone_of(moves.other()); };
  // The cut is lost only if the opponent then mends it, and was worth making only if its stone lives.
  if (stones.empty() || std::ranges::any_of(stones, is_gone) || !are_near(moves.played.reply(), cut.point) ||
      moves.best.ownership.of(cut.colour, cut.point) < kLikelyOwned || main_swing(moves).empty() ||
      !stones_cut_by(moves.before, moves.played.move).empty()) {
    return {};
  }
  return Finding{.cause = Cause::MissedCut, .stones = stones, .points = {cut.point}, .line = moves.best.line};
}

}  // namespace ponnuki
