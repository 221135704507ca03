#include "coach/causes.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <variant>

#include "coach/cause_checks.h"
#include "coach/effect.h"
#include "coach/group_at_stake.h"
#include "coach/local_play.h"
#include "coach/loss.h"
#include "coach/named_moves.h"
#include "coach/swing.h"

namespace ponnuki {
namespace {

using QuickCheck = std::optional<Finding> (*)(const MoveComparison&);
using SearchingCheck = Task<std::optional<Finding>> (*)(const MoveComparison&);

// With one network, a cause rests on estimates only up to this lead. It has seldom seen a game more lopsided,
// and misjudges such games most. By judgement, and checked on the games in docs/review.md.
constexpr float kMostEstimatedLead = 80;
// Beyond this lead, estimates err by so much more for each point of it, and the loss must be that much
// larger.
constexpr float kCloseLead = 20;
constexpr float kErrorPerPointOfLead = 0.04F;
// The fewest points lost for a cause that settles nothing on the board.
constexpr float kLeastMildLoss = 4.5F;

// What a cause rests on. All but the first are estimates, which both pairs of searches must bear out.
enum class Evidence {
  // The rules, reading or the solver.
  Reading,
  // That its stones live after one move and die after the other.
  Fate,
  // That its stones are safer after one move.
  Stones,
  // That its empty points are better held after one move.
  Ground,
  // The play that is expected, at the place where the points are lost.
  Place,
  // What moves are worth. No place on the board bears that out, so every estimate of the loss must.
  Size,
  // That, and that no group is at stake.
  SizeAlone,
};

bool is_about_size(Evidence evidence) {
  return evidence == Evidence::Size || evidence == Evidence::SizeAlone;
}

struct CauseCheck {
  std::variant<QuickCheck, SearchingCheck> find;
  Evidence evidence = Evidence::Reading;
  // For a cause that settles nothing on the board, and so says little unless the loss is beyond doubt.
  bool needs_clear_loss = false;
};

// The first check that finds something gives the cause. They are in the order that a teacher would look: at
// the move itself, at ataris, at life and death, and then further afield.
constexpr auto kCauseChecks = std::to_array<CauseCheck>({
    {check_filled_eye},
    {check_ran_in_ladder},
    {check_chain_in_self_atari},
    {check_overlooked_atari},
    {check_broken_ladder},
    {check_open_border},
    {check_missed_ladder},
    {check_ko_threat, Evidence::Size},
    {check_cut_by_reply, Evidence::Place},
    {check_capturing_race, Evidence::Fate},
    {check_life_and_death},
    {check_cut_at_best_move, Evidence::Place},
    {check_missed_life_or_kill, Evidence::Fate},
    {check_early_pass},
    {check_edge_move, Evidence::Size},
    {.find = check_bad_exchange, .evidence = Evidence::Size, .needs_clear_loss = true},
    {check_missed_cut, Evidence::Place},
    {check_weak_group, Evidence::Stones},
    {check_missed_defence, Evidence::Stones},
    {check_wrong_side, Evidence::Place},
    {check_wasted_move, Evidence::Size},
    {check_stone_in_self_atari},
    {check_needless_answer, Evidence::Size},
    {check_territory, Evidence::Ground},
    {check_gote_before_sente, Evidence::Place},
    {check_small_move, Evidence::SizeAlone},
    {.find = check_contested_group, .evidence = Evidence::Stones, .needs_clear_loss = true},
    {.find = check_key_point, .evidence = Evidence::Place, .needs_clear_loss = true},
    {.find = check_open_ground, .evidence = Evidence::Ground, .needs_clear_loss = true},
});

Task<std::optional<Finding>> run_check(const CauseCheck& check, const MoveComparison& moves) {
  if (const auto* quick = std::get_if<QuickCheck>(&check.find)) co_return (*quick)(moves);
  co_return co_await std::get<SearchingCheck>(check.find)(moves);
}

// Where the estimates of the loss disagree widely, the position has not been understood.
bool can_rest_on(const CauseCheck& check, const SearchedTwice& moves, const Loss& loss) {
  const Evidence evidence = check.evidence;
  if (evidence == Evidence::Reading) return true;
  const bool is_clear = loss.points() >= kLeastMildLoss && loss.firmness_of(loss.points()) >= 1;
  if (check.needs_clear_loss && !is_clear) return false;
  const MoveComparison second = moves.second();
  if (second.searcher.networks().larger == nullptr && std::abs(second.best.lead) > kMostEstimatedLead)
    return false;
  const bool is_matter_of_degree = is_about_size(evidence) || evidence == Evidence::Stones;
  const float lopsided = is_matter_of_degree ? std::max(0.0F, std::abs(second.best.lead) - kCloseLead) : 0;
  return loss.points() >= kLeastEstimatedLoss + kErrorPerPointOfLead * lopsided &&
         (is_about_size(evidence) ? loss.all_agree() : loss.is_credible());
}

std::optional<Point> agreed_ko(const SearchedTwice& moves, const Finding& finding) {
  return ko_at_stones(moves.first(), finding) ? ko_at_stones(moves.second(), finding) : std::nullopt;
}

bool is_borne_out(const Finding& finding, Evidence evidence, const SearchedTwice& moves) {
  if (!is_reply_expected(finding, moves.first())) return false;
  if (evidence != Evidence::Reading && is_still_to_come(finding, moves.second())) return false;
  // A move that keeps the turn is not played instead of a bigger one.
  if ((finding.cause == Cause::PlayedSmall || finding.cause == Cause::MissedBigPoint) &&
      is_answered(moves.first().played) && is_answered(moves.second().played))
    return false;
  switch (evidence) {
    case Evidence::Fate:
      return moves.both_see_most_at(finding.stones);
    case Evidence::Ground:
      return moves.both_see_most_at(finding.points);
    case Evidence::Stones:
      return moves.see_change_in(finding.stones);
    case Evidence::Place:
      return moves.both_see_loss_at(main_swing(moves.pooled()));
    case Evidence::SizeAlone:
      return !is_group_at_best_move(moves.pooled());
    default:
      return true;
  }
}

// Other lines were read out, or must leave the place to make their point.
bool shows_expected_play(const Finding& finding, Evidence evidence) {
  if (evidence != Evidence::Reading)
    return finding.cause != Cause::GoteBeforeSente && finding.cause != Cause::BadExchange;
  return finding.cause == Cause::PassedWithOpenBorder;
}

}  // namespace

Task<Finding> find_cause(MoveSearcher& searcher, Point played, Point best) {
  const SearchedTwice moves = co_await SearchedTwice::search(searcher, played, best);
  co_return co_await find_cause(moves, estimate_loss(moves));
}

Task<Finding> find_cause(const SearchedTwice& moves, Loss loss) {
  for (const CauseCheck& check : kCauseChecks) {
    if (!can_rest_on(check, moves, loss)) continue;
    // Sizes are measured against a pass, which has only a second search.
    const MoveComparison compared = is_about_size(check.evidence) ? moves.second() : moves.pooled();
    std::optional<Finding> found = co_await run_check(check, compared);
    if (!found || !is_borne_out(*found, check.evidence, moves)) continue;
    if (!co_await do_named_moves_matter(moves.second(), *found)) continue;
    found->effect = effect_of_best_move(moves, *found);
    if (leaves_out_main_group(moves.pooled(), *found) || hangs_on_open_fight(moves.pooled(), *found))
      continue;
    if (found->cause == Cause::RanInLadder || found->cause == Cause::SelfAtari)
      found->worth = co_await worth_if_lost_anyway(moves.second(), found->stones);
    if (shows_expected_play(*found, check.evidence)) found->line = local_line(compared, *found);
    found->ko = agreed_ko(moves, *found);
    co_return *std::move(found);
  }
  co_return {};
}

}  // namespace ponnuki
