#include "miner/finds.h"

#include "miner/second_opinion.h"
#include "miner/themes.h"
#include "problems/proof.h"
#include "reading/solver/framing.h"

namespace ponnuki::miner {
namespace {

// The nodes for proving the goal, and then for refuting every other first move.
struct ReadingLimits {
  std::int64_t goal;
  std::int64_t rest;
};
constexpr ReadingLimits kTacticalLimits{3'000, 15'000};
constexpr ReadingLimits kLifeLimits{20'000, 80'000};
constexpr std::int64_t kNodesForFirstLook = 5'000;

std::optional<Problem> framed(const Lead& lead) {
  if (lead.stake == Stake::Life) return frame_life(lead.grid, lead.target);
  return lead.stake == Stake::Capture ? frame_capture(lead.grid, lead.target)
                                      : frame_connection(lead.grid, lead.target);
}

// Most groups are settled or too large to read. With no room outside, that shows at a fraction of the cost.
bool is_promising(const Lead& group, const std::vector<Achievement>& goals) {
  const std::optional<Problem> tight = frame_life(group.grid, group.target, 0);
  if (!tight) return false;
  Solver solver;
  Allowance allowance(kNodesForFirstLook);
  const Achievement achievement = solver.achievement(*tight, {}, allowance);
  if (!std::ranges::contains(goals, achievement)) return false;
  const Achievement after_pass = reversed(solver.achievement(*tight, {{Point::pass()}}, allowance));
  return after_pass != Achievement::Unknown && after_pass != achievement;
}

}  // namespace

std::optional<Find> read_lead(const Lead& lead, const std::vector<Achievement>& goals) {
  const std::optional<Problem> problem = framed(lead);
  if (!problem || !problem->exits.empty() || !lead.grid.smothered().empty()) return std::nullopt;
  if (lead.stake == Stake::Life && !is_promising(lead, goals)) return std::nullopt;
  const ReadingLimits limits = lead.stake == Stake::Life ? kLifeLimits : kTacticalLimits;
  Solver solver;
  Allowance for_goal(limits.goal);
  const Achievement achievement = solver.achievement(*problem, {}, for_goal);
  if (!std::ranges::contains(goals, achievement)) return std::nullopt;
  Allowance for_rest(limits.rest);
  const Solution solution = solver.solve(*problem, {}, for_rest);
  if (solution.achievement != achievement || !solution.has_every_move || solution.moves.empty() ||
      solution.moves.size() > kMostAnswers || !solution.reason) {
    return std::nullopt;
  }
  const std::optional<Theme> theme = theme_of(*problem, solution);
  if (!theme || !agrees_with_ladders(*problem, solution)) return std::nullopt;
  return Find{*problem, solution, *theme};
}

Find thinned(Find find) {
  const Points centre = joined(find.problem.target, find.solution.moves);
  const auto take_off = [&](const Points& stones) {
    const Problem& problem = find.problem;
    std::optional<Find> without = read_lead({problem.grid.without(stones), problem.stake, problem.target});
    if (without && without->theme == find.theme &&
        std::ranges::is_permutation(without->solution.moves, find.solution.moves)) {
      find = std::move(*without);
    }
  };
  Points stones = stones_on(find.problem.grid);
  std::ranges::stable_sort(stones, std::greater(), [&](Point stone) { return steps_to(stone, centre); });
  PointMap<bool> is_tried;
  for (const Point stone : stones) {
    const Grid& grid = find.problem.grid;
    if (!is_stone(grid[stone]) || steps_to(stone, centre) <= 1) continue;
    const Points chain = grid.connected(stone);
    if (std::ranges::any_of(chain, [&](Point one) { return steps_to(one, centre) <= 1; })) {
      if (!breaks_a_chain(grid, {stone})) take_off({stone});
    } else if (!is_tried[stone]) {
      for (const Point one : chain) is_tried[one] = true;
      take_off(chain);
    }
  }
  return find;
}

}  // namespace ponnuki::miner
