// The module keeps no game between calls: each takes a record and gives the next.

#include <emscripten/bind.h>

#include "binding.h"
#include "game/game_view.h"
#include "game/record_json.h"
#include "rules/handicap.h"
#include "wire/rules_json.h"

namespace ponnuki {
namespace {

enum class Action { Event, Undo, Redo, Help, Spend };
constexpr auto kActionNames = std::to_array<std::string_view>({"event", "undo", "redo", "help", "spend"});

Json setup_limits(const JsonReader& in) {
  return {{"maxHandicap", max_fixed_handicap(read_size(in))},
          {"usualKomi", usual_komi(in["handicap"].integer(0, kMaxArea))}};
}

Json start_game(const JsonReader& in) {
  const auto game = Game::replay({.setup = read_setup(in)});
  if (!game) return {{"fault", {{"isNewer", false}, {"detail", game.error()}}}};
  return {{"game", game_view(*game)}};
}

Json open_game(const JsonReader& in) {
  const auto game = read_game(in["record"].json());
  if (!game) return {{"fault", {{"isNewer", game.error().is_newer}, {"detail", game.error().detail}}}};
  return {{"game", game_view(*game)}};
}

Json change_game(const JsonReader& in) {
  auto game = read_game(in["record"].json());
  if (!game) {
    in["record"].reject();
    return {};
  }
  switch (in["action"].choice<Action>(kActionNames)) {
    case Action::Event:
      if (const auto applied = game->apply(read_event(in["event"], game->record().setup.size)); !applied) {
        const auto* refusal = std::get_if<Refusal>(&applied.error());
        return {{"refusal", refusal != nullptr ? refusal_json(*refusal) : "outOfPlace"}};
      }
      break;
    case Action::Undo:
      game->undo();
      break;
    case Action::Redo:
      game->redo();
      break;
    case Action::Help:
      game->note_help(in["kind"].text(kMaxNameBytes));
      break;
    case Action::Spend:
      game->spend(in["seconds"].number(0, kMaxClockSeconds));
      break;
  }
  return {{"game", game_view(*game)}};
}

}  // namespace

EMSCRIPTEN_BINDINGS(game_calls) {
  expose("setupLimits", setup_limits);
  expose("startGame", start_game);
  expose("openGame", open_game);
  expose("changeGame", change_game);
}

}  // namespace ponnuki
