#include "coach/causes.h"

#include <array>
#include <variant>

#include "coach/cause_checks.h"

namespace ponnuki {
namespace {

using QuickCheck = std::optional<Finding> (*)(const MoveComparison&);
using SearchingCheck = Task<std::optional<Finding>> (*)(const MoveComparison&);

// The first check that finds something gives the cause. They are in the order that a teacher would look: at
// the move itself, at ataris, and then further afield.
constexpr auto kCauseChecks = std::to_array<std::variant<QuickCheck, SearchingCheck>>(
    {check_filled_eye, check_ran_in_ladder, check_chain_in_self_atari, check_overlooked_atari,
     check_self_atari, check_broken_ladder, check_open_border, check_missed_ladder, check_cut_by_reply,
     check_life_and_death, check_cut_at_best_move, check_early_pass, check_small_move});

}  // namespace

Task<Finding> find_cause(MoveSearcher& searcher, const Continuation& played, const Continuation& best) {
  const MoveComparison moves{searcher, searcher.position(), played, best};
  for (const auto check : kCauseChecks) {
    std::optional<Finding> found;
    if (const auto* quick = std::get_if<QuickCheck>(&check)) {
      found = (*quick)(moves);
    } else {
      found = co_await std::get<SearchingCheck>(check)(moves);
    }
    if (found) co_return *std::move(found);
  }
  co_return {};
}

}  // namespace ponnuki
