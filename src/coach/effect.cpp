#include "coach/effect.h"

#include <algorithm>
#include <array>

#include "coach/cause_checks.h"
#include "coach/group_at_stake.h"
#include "coach/swing.h"

namespace ponnuki {
namespace {

// All by judgement.

// A second group is told if this share as much is lost on it as on the stones that the cause names.
constexpr float kShareOfNamedStones = 0.5F;
// The least change in ownership at which an empty point is marked as gained, the fewest such points, and the
// share of the loss that they must hold.
constexpr float kLeastGroundSwing = 0.2F;
constexpr std::size_t kLeastGround = 4;
constexpr float kGroundShareOfLoss = 0.25F;

std::optional<Effect> effect_on_group(const SearchedTwice& searches, Colour owner,
                                      const GroupAtStake& group) {
  const MoveComparison moves = searches.pooled();
  const bool is_own = owner == moves.mover();
  // Stones further off gain only because the mover keeps the turn.
  if (!is_best_move_at(moves, group.stones) || !searches.both_see_loss_at(group.stones)) return {};
  if (is_own && !are_likely_to_live_after_best(moves, group.stones)) return {};
  using enum Effect::Kind;
  const bool is_decided = group.when_helped >= kPlainlyOwned && group.when_hurt <= -kPlainlyOwned &&
                          searches.both_see_most_at(group.stones);
  if (is_decided) return Effect{.kind = is_own ? Saves : Kills, .stones = group.stones};
  return Effect{.kind = is_own ? Strengthens : Attacks, .stones = group.stones};
}

// These causes name only the largest chains of their group. The others are no second group.
bool is_rest_of_group(const Finding& finding, const std::vector<Point>& stones, const Grid& grid) {
  constexpr std::array kAboutGroups{Cause::MissedLife, Cause::MissedKill, Cause::LeftWeakGroup,
                                    Cause::MissedDefence, Cause::MissedAttack};
  return std::ranges::contains(kAboutGroups, finding.cause) &&
         grid[finding.stones.front()] == grid[stones.front()];
}

std::optional<Effect> effect_on_stones(const SearchedTwice& searches, const Finding& finding) {
  const MoveComparison moves = searches.pooled();
  std::vector<Point> named = finding.stones;
  std::ranges::copy(finding.opposing, std::back_inserter(named));
  std::erase(named, moves.played.move.point);
  float most = named.empty() ? 0 : kShareOfNamedStones * moves.points_lost_at(named);
  std::optional<Effect> largest;
  for (const Colour owner : {moves.mover(), moves.other()}) {
    const std::optional<GroupAtStake> group = group_at_stake(moves, owner, kWeakened, named);
    if (!group || group->points < most || overlap(group->stones, named) ||
        is_rest_of_group(finding, group->stones, moves.played.position.grid()))
      continue;
    if (std::optional<Effect> effect = effect_on_group(searches, owner, *group)) {
      most = group->points;
      largest = std::move(effect);
    }
  }
  return largest;
}

std::optional<Effect> effect_on_ground(const SearchedTwice& searches) {
  const MoveComparison moves = searches.pooled();
  std::vector<Point> ground = main_swing(moves);
  // Where a group is at stake too, the move is not about ground.
  for (const Colour owner : {Colour::Black, Colour::White}) {
    if (stones_that_swing(moves, ground, owner, kLeastGroundSwing).size() > kSmallestGroup) return {};
  }
  std::erase_if(ground, [&](Point point) {
    return are_apart(point, moves.best.move.point) || moves.played.position.grid()[point] != Cell::Empty ||
           moves.best.position.grid()[point] != Cell::Empty ||
           moves.ownership_lost({&point, 1}) < kLeastGroundSwing;
  });
  if (ground.size() < kLeastGround ||
      moves.points_lost_at(ground) < kGroundShareOfLoss * moves.points_lost() ||
      !is_within(moves.best.move.point, ground, 1) || !searches.both_see_loss_at(ground)) {
    return {};
  }
  const bool was_theirs = moves.played.ownership.of(moves.other(), ground) >= kFirmlyOwned;
  return Effect{.kind = was_theirs ? Effect::Kind::ReducesGround : Effect::Kind::BuildsGround,
                .ground = ground};
}

// Whether the cause says only what is wrong with the move played, and not what there was to gain.
bool is_about_the_move_played(Cause cause) {
  switch (cause) {
    case Cause::SelfAtari:
    case Cause::RanInLadder:
    case Cause::ChasedInBrokenLadder:
    case Cause::FilledOwnEye:
    case Cause::PassedTooSoon:
    case Cause::PlayedSmall:
    case Cause::AddedToDeadStones:
    case Cause::PlayedWhereItDies:
    case Cause::AttackedLivingGroup:
    case Cause::DefendedSafeGroup:
    case Cause::AttackedDeadStones:
    case Cause::AnsweredNeedlessly:
    case Cause::SmallerEndgame:
      return true;
    default:
      return false;
  }
}

}  // namespace

std::optional<Effect> effect_of_best_move(const SearchedTwice& searches, const Finding& finding) {
  if (searches.pooled().best.move.point.is_pass()) return {};
  const std::optional<Effect> effect = effect_on_stones(searches, finding);
  return effect || !is_about_the_move_played(finding.cause) ? effect : effect_on_ground(searches);
}

}  // namespace ponnuki
