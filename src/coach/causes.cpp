#include "coach/causes.h"

#include <algorithm>
#include <array>
#include <variant>

#include "coach/cause_checks.h"

namespace ponnuki {
namespace {

using QuickCheck = std::optional<Finding> (*)(const MoveComparison&);
using SearchingCheck = Task<std::optional<Finding>> (*)(const MoveComparison&);

// The smaller of the two searches' losses must be this share of the larger. By judgement.
constexpr float kLeastAgreement = 0.5F;

enum class Evidence {
  // The rules, reading or the check's own searches.
  Reading,
  // Estimates alone, so a second pair of searches must show the same.
  TwoSearches,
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
    {check_self_atari},
    {check_broken_ladder},
    {check_open_border},
    {check_missed_ladder},
    {check_ko_threat, Evidence::TwoSearches},
    {check_cut_by_reply, Evidence::TwoSearches},
    {check_capturing_race, Evidence::TwoSearches},
    {check_life_and_death},
    {check_cut_at_best_move, Evidence::TwoSearches},
    {check_missed_life_or_kill, Evidence::TwoSearches},
    {check_early_pass},
    {check_wasted_move, Evidence::TwoSearches},
    {check_weak_group, Evidence::TwoSearches},
    {check_missed_cut, Evidence::TwoSearches},
    {check_territory, Evidence::TwoSearches},
    {check_gote_before_sente, Evidence::TwoSearches},
    {check_small_move, Evidence::TwoSearches},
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

// An expected line is shown until it leaves the part of the board where its first two moves are.
Finding with_local_line(Finding finding) {
  std::vector<Move>& line = finding.line;
  if (finding.cause == Cause::GoteBeforeSente || line.size() <= 2) return finding;
  auto end = line.begin() + 2;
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
  MoveSearcher& searcher = first.searcher;
  const Continuation played = co_await searcher.continuation_of(first.played.move.point, WhichSearch::Second);
  const Continuation best = co_await searcher.continuation_of(first.best.move.point, WhichSearch::Second);
  // Where the two disagree widely on the loss, the network has not understood the position.
  const auto [least, most] = std::minmax({best.lead - played.lead, first.points_lost()});
  if (least < kLeastAgreement * most) co_return {};
  const MoveComparison second{searcher, first.before, played, best, WhichSearch::Second};
  const std::optional<Finding> found = co_await run_check(check, second);
  if (!found) co_return {};
  Continuation pooled_played = first.played;
  Continuation pooled_best = first.best;
  pooled_played.ownership.blend(played.ownership, 0.5F);
  pooled_best.ownership.blend(best.ownership, 0.5F);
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
