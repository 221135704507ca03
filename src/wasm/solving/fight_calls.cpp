// A fight that the caller states itself, played against the solver.

#include <emscripten/bind.h>

#include "binding.h"
#include "reading/solver/framing.h"
#include "solving/fight_json.h"
#include "solving/resources.h"
#include "wire/rules_json.h"

namespace ponnuki {
namespace {

std::optional<Problem> read_fight(const JsonReader& in) {
  Grid grid(read_size(in));
  for (const Point point : read_points(in["black"], grid.size())) grid.set(point, Cell::Black);
  for (const Point point : read_points(in["white"], grid.size())) grid.set(point, Cell::White);
  const Stake stake = read_stake(in["stake"]);
  const std::vector<Point> target = read_points(in["target"], grid.size());
  if (!is_target(grid, target)) return std::nullopt;
  std::optional<Problem> fight;
  if (in["zone"].is_present()) {
    fight =
        Problem{.grid = grid, .stake = stake, .target = target, .zone = read_points(in["zone"], grid.size())};
  } else if (stake == Stake::Capture) {
    fight = frame_capture(grid, target);
  } else {
    fight = stake == Stake::Connection ? frame_connection(grid, target) : frame_life(grid, target);
  }
  if (!fight) return std::nullopt;
  fight->to_move = read_colour(in["toMove"]);
  return is_valid(*fight) ? fight : std::nullopt;
}

// Reads a call's fight and its moves, and gives them to `work` if they are sound.
Json with_fight(const JsonReader& in, auto work) {
  const std::optional<Problem> fight = read_fight(in["fight"]);
  if (!fight) {
    in["fight"].reject();
    return {};
  }
  const std::vector<Point> played = read_played(in["played"], fight->grid.size());
  const std::optional<Position> position = position_after(*fight, played);
  if (!position) {
    in["played"].reject();
    return {};
  }
  Allowance allowance = call_allowance();
  return work(*fight, shared_solver().achievement(*fight, {}, allowance), played, *position, allowance);
}

Json play_fight(const JsonReader& in) {
  return with_fight(in, [](const Problem& fight, Achievement goal, const std::vector<Point>& played,
                           const Position& position, Allowance& allowance) {
    return response_json(respond(fight, goal, played, shared_solver(), allowance), position);
  });
}

Json answer_fight(const JsonReader& in) {
  return with_fight(in,
                    [](const Problem& fight, Achievement goal, const std::vector<Point>& played,
                       const Position& position, Allowance& allowance) -> Json {
                      const FightAnswer found = answer(fight, goal, played, shared_solver(), allowance);
                      return {{"line", line_json(found.line, position.size())},
                              {"reason", optional_json(found.end.reason, reason_json)}};
                    });
}

}  // namespace

EMSCRIPTEN_BINDINGS(fight_calls) {
  expose("playFight", play_fight);
  expose("answerFight", answer_fight);
}

}  // namespace ponnuki
