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
// A group that is not told outweighs those that are if so many times as much is lost on it, and this share of
// the whole loss.
constexpr float kOutweighingRatio = 2;
constexpr float kOutweighingShare = 0.3F;

bool is_decided(const SearchedTwice& searches, const GroupAtStake& group) {
  return group.when_helped >= kPlainlyOwned && group.when_hurt <= -kPlainlyOwned &&
         searches.both_see_most_at(group.stones);
}

std::optional<Effect> effect_on_group(const SearchedTwice& searches, Colour owner,
                                      const GroupAtStake& group) {
  const MoveComparison moves = searches.pooled();
  const bool is_own = owner == moves.mover();
  // Stones elsewhere change only because the mover keeps the turn.
  if (!is_best_move_at(moves, group.stones) && !is_reached_by_gain(moves, group.stones)) return {};
  if (!searches.see_change_in(group.stones) || (is_own && group.when_helped < kLikelyOwned)) return {};
  using enum Effect::Kind;
  if (is_decided(searches, group) && (!is_own || are_likely_to_live_after_best(moves, group.stones)))
    return Effect{.kind = is_own ? Saves : Kills, .stones = group.stones};
  return Effect{.kind = is_own ? Strengthens : Attacks, .stones = group.stones};
}

// These causes name only the largest chains of their group. The others are no second group.
bool is_rest_of_group(const Finding& finding, const std::vector<Point>& stones, const Grid& grid) {
  constexpr std::array kAboutGroups{Cause::MissedLife, Cause::MissedKill, Cause::LeftWeakGroup,
                                    Cause::MissedDefence, Cause::MissedAttack};
  return std::ranges::contains(kAboutGroups, finding.cause) &&
         grid[finding.stones.front()] == grid[stones.front()];
}

// Without the stone just played, which is not on the board after the best move.
std::vector<Point> stones_named_in(const Finding& finding, Point played) {
  std::vector<Point> named = finding.stones;
  std::ranges::copy(finding.opposing, std::back_inserter(named));
  if (finding.effect) std::ranges::copy(finding.effect->stones, std::back_inserter(named));
  std::erase(named, played);
  return named;
}

std::optional<Effect> effect_on_stones(const SearchedTwice& searches, const Finding& finding, Stakes stakes) {
  const MoveComparison moves = searches.pooled();
  const std::vector<Point> named = stones_named_in(finding, moves.played.move.point);
  float most = named.empty() ? 0 : kShareOfNamedStones * moves.points_lost_at(named);
  std::optional<Effect> largest;
  for (const Colour owner : {moves.mover(), moves.other()}) {
    const std::optional<GroupAtStake> group = group_at_stake(moves, owner, stakes, named);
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

// A cut names both halves, and does not say that one of them dies.
std::optional<Effect> fate_of_cut_stones(const SearchedTwice& searches, const Finding& finding) {
  if (finding.cause != Cause::AllowedCut && finding.cause != Cause::MissedCut) return {};
  const MoveComparison moves = searches.pooled();
  const Colour owner = finding.cause == Cause::AllowedCut ? moves.mover() : moves.other();
  const std::optional<GroupAtStake> group = life_at_stake(moves, owner);
  if (!group || !is_decided(searches, *group)) return {};
  return effect_on_group(searches, owner, *group);
}

std::optional<Effect> effect_on_ground(const SearchedTwice& searches) {
  const MoveComparison moves = searches.pooled();
  const std::vector<Point> ground = ground_at_best_move(moves);
  if (!searches.both_see_loss_at(ground)) return {};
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
  if (std::optional<Effect> fate = fate_of_cut_stones(searches, finding)) return fate;
  for (const Stakes stakes : {kInDoubt, kAffected}) {
    if (std::optional<Effect> effect = effect_on_stones(searches, finding, stakes)) return effect;
  }
  const bool leaves_gain_unsaid =
      is_about_the_move_played(finding.cause) || finding.cause == Cause::MissedKeyPoint;
  return leaves_gain_unsaid ? effect_on_ground(searches) : std::nullopt;
}

bool leaves_out_main_group(const MoveComparison& moves, const Finding& finding) {
  // What these say is the plainest thing to learn, whatever else depends on it.
  constexpr std::array kStandAlone{Cause::LeftInAtari, Cause::PassedWithOpenBorder, Cause::BadExchange};
  // A ladder in which the stones are expected to live is not worth playing, so the points go elsewhere.
  const bool is_idle_ladder =
      finding.cause == Cause::RanInLadder && moves.played.ownership.of(moves.mover(), finding.stones) > 0;
  if ((is_about_the_move_played(finding.cause) && !is_idle_ladder) ||
      std::ranges::contains(kStandAlone, finding.cause))
    return false;
  const std::vector<Point> named = stones_named_in(finding, moves.played.move.point);
  const float least = std::max(kOutweighingShare * moves.points_lost(),
                               named.empty() ? 0 : kOutweighingRatio * moves.points_lost_at(named));
  return std::ranges::any_of(std::array{Colour::Black, Colour::White}, [&](Colour owner) {
    const std::optional<GroupAtStake> group = group_at_stake(moves, owner, kInDoubt, named);
    return group && group->points > least &&
           !is_rest_of_group(finding, group->stones, moves.played.position.grid());
  });
}

float untold_share(const MoveComparison& moves, const Finding& finding) {
  if (finding.cause == Cause::Unknown) return 0;
  const std::vector<Point> named = stones_named_in(finding, moves.played.move.point);
  float untold = named.empty() ? 0 : -std::max(0.0F, moves.points_lost_at(named));
  for (const Colour owner : {Colour::Black, Colour::White}) {
    for (const auto& chain : moves.before.grid().components(stone_of(owner))) {
      if (!overlap(chain, named) && moves.ownership_lost(chain) >= kLeastSwing)
        untold += moves.points_lost_at(chain);
    }
  }
  return std::clamp(untold / std::max(kSmallestMistake, moves.points_lost()), 0.0F, 1.0F);
}

bool hangs_on_open_fight(const MoveComparison& moves, const Finding& finding) {
  if (finding.cause != Cause::GroupDied && finding.cause != Cause::MissedLife) return false;
  std::vector<Point> saved = finding.stones;
  std::erase(saved, moves.played.move.point);
  return finding.effect && finding.effect->kind == Effect::Kind::Attacks &&
         moves.best.ownership.of(moves.other(), finding.effect->stones) < kSafeEnough &&
         moves.best.ownership.of(moves.mover(), saved) < kPlainlyOwned;
}

}  // namespace ponnuki
