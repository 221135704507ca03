// Solving any position of the study room.

#include "binding.h"
#include "reading/solver/stakes.h"
#include "solving/resources.h"
#include "wire/rules_json.h"

namespace ponnuki {
namespace {

Json solve_any_position(const JsonReader& in) {
  const Position position = read_position(in["position"]);
  const Size size = position.size();
  std::vector<Point> marked = read_points(in["marked"], size);
  std::erase_if(marked, [&](Point point) { return !is_stone(position.grid()[point]); });
  Allowance allowance = call_allowance();
  const auto [problem, solution, result, proven] =
      solve_position(position, marked, shared_solver(), allowance);
  return {{"outcome", choice_json(result, kFightResultNames)},
          {"isProven", proven},
          {"target", problem ? points_json(problem->target, size) : Json::array()},
          {"moves", array_json(solution.moves, [&](Point point) { return point_json(point, size); })},
          {"line", array_json(solution.line, [&](Move move) { return move_json(move, size); })}};
}

[[gnu::constructor]] void expose_position_calls() {
  expose("solvePosition", solve_any_position);
}

}  // namespace
}  // namespace ponnuki
