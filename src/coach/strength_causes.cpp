// Groups that are not captured in sight, but that the choice of move makes stronger or weaker.

#include <algorithm>

#include "coach/cause_checks.h"
#include "coach/group_at_stake.h"
#include "coach/named_stones.h"
#include "coach/swing.h"
#include "reading/connection.h"

namespace ponnuki {
namespace {

// In a capturing race the chains have few liberties. By judgement.
constexpr std::size_t kMostRaceLiberties = 6;
// Stones that their owner still holds this well, five games in eight, are under attack only if this many
// points are lost on them. By judgement.
constexpr float kMostHeldUnderAttack = 0.25F;
constexpr float kLeastLostUnderAttack = 3;
// Stones that are held less well than this without the attack, three games in five, are often dead already.
// The networks then overrate one more move at them: checked on the games in docs/review.md.
constexpr float kLeastHeldUnattacked = 0.2F;
// The least change in the ownership of a group whose fate stays open: one game in five. By judgement.
constexpr float kLeastContested = 0.4F;

bool is_only_leant_on(const GroupAtStake& group) {
  return group.when_hurt > kMostHeldUnderAttack && group.points < kLeastLostUnderAttack;
}

bool is_worth_attacking(const GroupAtStake& group) {
  return group.when_helped >= kLeastHeldUnattacked && !is_only_leant_on(group);
}

// The stones that the best move firmly saves or kills.
std::optional<GroupAtStake> decided_by_best_move(const MoveComparison& moves, Colour owner) {
  const std::optional<GroupAtStake> stake = life_at_stake(moves, owner);
  return stake && is_best_move_at(moves, stake->stones) ? stake : std::nullopt;
}

// The opponent's move at `stones`, if it is expected at once or after one forcing move, and not after the
// best move too.
std::optional<Move> expected_attack(const MoveComparison& moves, const std::vector<Point>& stones) {
  const std::vector<Move>& line = moves.played.line;
  for (std::size_t i = 1; i < line.size() && i <= 3; i += 2) {
    if (!is_within(line[i].point, stones, kAttackReach)) continue;
    if (line[i].point == moves.best.reply() || !moves.played.position.is_legal(line[i])) break;
    return line[i];
  }
  return std::nullopt;
}

std::optional<Finding> left_weak(const MoveComparison& moves, const std::vector<Point>& stones) {
  const std::vector<Move>& line = moves.played.line;
  // Stones are not left when the best move can still be played next.
  if (!is_best_move_at(moves, stones) || (line.size() > 2 && line[2] == moves.best.move)) return {};
  const std::optional<Move> attack = expected_attack(moves, stones);
  if (!attack) return {};
  return Finding{.cause = Cause::LeftWeakGroup,
                 .stones = stones,
                 .points = {attack->point},
                 .line = attack == line[1] ? line : std::vector{moves.played.move, *attack}};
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
  const std::optional<GroupAtStake> own = decided_by_best_move(moves, moves.mover());
  const std::optional<GroupAtStake> theirs = decided_by_best_move(moves, moves.other());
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
  const std::optional<GroupAtStake> own = decided_by_best_move(moves, moves.mover());
  const std::optional<GroupAtStake> theirs = decided_by_best_move(moves, moves.other());
  if (own && (!theirs || own->points >= theirs->points))
    return Finding{.cause = Cause::MissedLife, .stones = own->stones, .line = moves.played.line};
  if (!theirs) return {};
  return Finding{.cause = Cause::MissedKill, .stones = theirs->stones, .line = moves.best.line};
}

std::optional<Finding> check_weak_group(const MoveComparison& moves) {
  const std::optional<GroupAtStake> own = group_at_stake(moves, moves.mover());
  const std::optional<GroupAtStake> theirs = group_at_stake(moves, moves.other());
  if (own && own->when_helped >= 0 && (!theirs || own->points >= theirs->points)) {
    if (std::optional<Finding> weak = left_weak(moves, own->stones)) return weak;
  }
  if (!theirs || !is_worth_attacking(*theirs) || (own && own->points > 2 * theirs->points) ||
      !is_within(moves.best.move.point, theirs->stones, kAttackReach))
    return {};
  return Finding{.cause = Cause::MissedAttack,
                 .stones = theirs->stones,
                 .points = {moves.best.move.point},
                 .line = moves.best.line};
}

std::optional<Finding> check_missed_defence(const MoveComparison& moves) {
  const std::optional<GroupAtStake> own = group_at_stake(moves, moves.mover());
  if (!own || own->when_helped < kFirmlyOwned || own->when_helped - own->when_hurt < kChangesHands ||
      !is_best_move_at(moves, own->stones) || !are_likely_to_live_after_best(moves, own->stones)) {
    return {};
  }
  return Finding{.cause = Cause::MissedDefence,
                 .stones = own->stones,
                 .points = {moves.best.move.point},
                 .line = moves.best.line};
}

std::optional<Finding> check_contested_group(const MoveComparison& moves) {
  const std::optional<GroupAtStake> own = group_at_stake(moves, moves.mover());
  const std::optional<GroupAtStake> theirs = group_at_stake(moves, moves.other());
  const bool is_own = own && (!theirs || own->points >= theirs->points);
  const std::optional<GroupAtStake>& group = is_own ? own : theirs;
  const Point best = moves.best.move.point;
  if (!group || group->when_helped - group->when_hurt < kLeastContested ||
      (is_own ? group->when_helped < 0 : is_only_leant_on(*group))) {
    return {};
  }
  if (!is_within(best, group->stones, kAttackReach) && !is_reached_by_gain(moves, group->stones)) return {};
  return Finding{.cause = is_own ? Cause::MissedDefence : Cause::MissedAttack,
                 .stones = group->stones,
                 .points = {best},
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
      join_by_capture(moves.best, stones, cut) || !stones_cut_by(moves.before, moves.played.move).empty()) {
    return {};
  }
  return Finding{.cause = Cause::MissedCut, .stones = stones, .points = {cut.point}, .line = moves.best.line};
}

}  // namespace ponnuki
