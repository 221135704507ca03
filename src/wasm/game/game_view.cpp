#include "game/game_view.h"

#include "game/board_view.h"
#include "game/record_json.h"
#include "wire/rules_json.h"

namespace ponnuki {
namespace {

constexpr auto kPhaseNames = std::to_array<std::string_view>({"playing", "judging", "counting", "over"});
constexpr auto kFinishNames = std::to_array<std::string_view>({"count", "resignation", "time"});

Json result_view(const Result& result) {
  return {{"finish", choice_json(result.finish, kFinishNames)},
          {"winner", result.winner ? colour_json(*result.winner) : Json()},
          {"margin", result.margin}};
}

Json count_view(const GameState& state) {
  const Position& position = state.position();
  const AreaCount count = state.count();
  const auto sum = [&](Colour colour, double komi) -> Json {
    return {{"stones", count.stones[colour]},
            {"territory", count.territory[colour]},
            {"komi", komi},
            {"total", count.area(colour) + komi}};
  };
  return {{"owners", grid_json(count.owners)},
          {"dead", points_json(state.verdict().stones(Life::Dead), position.size())},
          {"groups", verdict_json(state.verdict(), position.size())["groups"]},
          {"black", sum(Colour::Black, 0)},
          {"white", sum(Colour::White, position.komi())}};
}

}  // namespace

Json game_view(const Game& game) {
  const GameState& state = game.state();
  const Size size = state.position().size();
  const auto& result = state.result();
  return {{"record", record_json(game.record())},
          {"position", position_json(state.position())},
          {"board", board_view(state.position())},
          {"phase", choice_json(state.phase(), kPhaseNames)},
          {"remark", remark_json(state.remark())},
          {"contested", points_json(state.contested(), size)},
          {"openBorders", points_json(state.open_borders(), size)},
          {"count", result && result->finish == Finish::Count ? count_view(state) : Json()},
          {"result", result ? result_view(*result) : Json()},
          {"canUndo", game.can_undo()},
          {"canRedo", game.can_redo()},
          {"secondsLeft", game.seconds_left() ? Json(*game.seconds_left()) : Json()},
          {"isClockRunning", game.is_clock_running()}};
}

}  // namespace ponnuki
