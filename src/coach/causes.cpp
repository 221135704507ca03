#include "coach/causes.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>
#include <variant>

#include "coach/cause_checks.h"
#include "coach/loss.h"

namespace ponnuki {
namespace {

using QuickCheck = std::optional<Finding> (*)(const MoveComparison&);
using SearchingCheck = Task<std::optional<Finding>> (*)(const MoveComparison&);

// A cause rests on estimates only from this many points lost, and up to this lead. The network has seldom
// seen a game more lopsided, and misjudges such games most.
constexpr float kLeastEstimatedLoss = 2.5F;
constexpr float kMostEstimatedLead = 80;

// What a cause rests on. All but the first are estimates, so a second pair of searches must show the same.
enum class Evidence {
  // The rules, reading or the check's own searches.
  Reading,
  // Who ends up with some stones. The two need not expect the same play: there are several ways to attack.
  Ownership,
  // That, and the moves that are expected.
  Play,
  // What moves are worth. No place on the board bears that out, so every estimate of the loss must.
  Size,
};

struct CauseCheck {
  std::variant<QuickCheck, SearchingCheck> find;
  Evidence evidence = Evidence::Reading;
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
    {check_ko_threat, Evidence::Play},
    {check_cut_by_reply, Evidence::Play},
    {check_capturing_race, Evidence::Ownership},
    {check_life_and_death},
    {check_cut_at_best_move, Evidence::Ownership},
    {check_missed_life_or_kill, Evidence::Ownership},
    {check_early_pass},
    {check_edge_move, Evidence::Size},
    {check_weak_group, Evidence::Ownership},
    {check_wasted_move, Evidence::Size},
    {check_self_atari},
    {check_needless_answer, Evidence::Size},
    {check_missed_cut, Evidence::Play},
    {check_territory, Evidence::Play},
    {check_gote_before_sente, Evidence::Play},
    {check_small_move, Evidence::Size},
});

Task<std::optional<Finding>> run_check(const CauseCheck& check, const MoveComparison& moves) {
  if (const auto* quick = std::get_if<QuickCheck>(&check.find)) co_return (*quick)(moves);
  co_return co_await std::get<SearchingCheck>(check.find)(moves);
}

// The stones must be the same for the most part.
bool agree(const Finding& first, const Finding& second) {
  const auto shared = std::ranges::count_if(
      first.stones, [&](Point stone) { return std::ranges::contains(second.stones, stone); });
  return first.cause == second.cause && 2 * shared >= std::ssize(first.stones);
}

// An expected line is shown as far as the point that the cause names, or else the first reply, and then until
// it leaves the part of the board where it has been.
Finding with_local_line(Finding finding) {
  std::vector<Move>& line = finding.line;
  if (finding.cause == Cause::GoteBeforeSente || line.size() <= 2) return finding;
  const auto named = std::ranges::find_first_of(line, finding.points | std::views::take(1), {}, &Move::point);
  auto end = named == line.end() ? line.begin() + 2 : named + 1;
  const auto is_near_next = [&](Move earlier) {
    return !end->point.is_pass() && !are_apart(earlier.point, end->point);
  };
  while (end != line.end() && std::any_of(line.begin(), end, is_near_next)) ++end;
  line.erase(end, line.end());
  return finding;
}

// The second search is the longer, so its stones and its line are the ones shown. The first must agree, with
// its own line and lead, and with the ownership of both: by itself its ownership can rest on a few visits.
Task<std::optional<Finding>> run_check_twice(const CauseCheck& check, const MoveComparison& first) {
  if (std::abs(first.best.lead) > kMostEstimatedLead) co_return {};
  MoveSearcher& searcher = first.searcher;
  const Continuation played = co_await searcher.continuation_of(first.played.move.point, WhichSearch::Second);
  const Continuation best = co_await searcher.continuation_of(first.best.move.point, WhichSearch::Second);
  const MoveComparison second{searcher, first.before, played, best, WhichSearch::Second};
  const std::optional<Finding> found = co_await run_check(check, second);
  if (!found) co_return {};
  // Where the estimates of the loss disagree widely, the network has not understood the position.
  const Loss loss = co_await estimate_loss(first);
  if (loss.points() < kLeastEstimatedLoss ||
      !(check.evidence == Evidence::Size ? loss.all_agree() : loss.searches_agree())) {
    co_return {};
  }
  Continuation pooled_played = first.played;
  Continuation pooled_best = first.best;
  pooled_played.ownership.blend(played.ownership, 0.5F);
  pooled_best.ownership.blend(best.ownership, 0.5F);
  if (check.evidence == Evidence::Ownership) {
    pooled_played.line = played.line;
    pooled_best.line = best.line;
  }
  const MoveComparison pooled{searcher, first.before, pooled_played, pooled_best};
  const std::optional<Finding> confirmed = co_await run_check(check, pooled);
  co_return confirmed&& agree(*found, *confirmed) ? std::optional(with_local_line(*found)) : std::nullopt;
}

}  // namespace

Task<Finding> find_cause(MoveSearcher& searcher, const Continuation& played, const Continuation& best) {
  const MoveComparison moves{searcher, searcher.position(), played, best};
  for (const CauseCheck& check : kCauseChecks) {
    const auto run = check.evidence == Evidence::Reading ? run_check : run_check_twice;
    const std::optional<Finding> found = co_await run(check, moves);
    if (found) co_return *found;
  }
  co_return {};
}

}  // namespace ponnuki
