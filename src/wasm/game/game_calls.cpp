// The module keeps no game between calls: each takes a record and gives the next.

#include "binding.h"
#include "game/game_view.h"
#include "game/merge.h"
#include "game/record_json.h"
#include "wire/rules_json.h"

namespace ponnuki {
namespace {

enum class Action { Play, Event, Undo, Redo, Help, Spend, ChangeBot };
constexpr auto kActionNames =
    std::to_array<std::string_view>({"play", "event", "undo", "redo", "help", "spend", "changeBot"});
constexpr auto kOutOfPlaceNames = std::to_array<std::string_view>(
    {"notYourTurn", "counting", "gameOver", "recordFull", "placingHandicap", "outOfPlace"});
constexpr auto kSetupFaultNames =
    std::to_array<std::string_view>({"size", "komi", "seats", "handicap", "stones"});
constexpr auto kRecordFaultNames =
    std::to_array<std::string_view>({"newer", "badField", "badSetup", "impossibleEvent"});

Json setup_limits(const JsonReader& in) {
  const Rules rules = read_rules(in["rules"]);
  const bool is_free = in["freeHandicap"].is_present() && in["freeHandicap"].flag();
  return {{"maxHandicap", max_handicap(read_size(in), is_free)},
          {"usualKomi", rules.usual_komi(in["handicap"].integer(0, kMaxArea))},
          {"usualEnding", ending_json(rules.usual_ending())},
          {"maxKomi", kMaxKomi},
          {"maxEvents", kMaxEvents}};
}

// The person takes `colour`, or the colour that was `drawn` if they have no wish. A friend elsewhere takes
// the other.
Json seat_players(const JsonReader& in) {
  Setup setup = read_setup(in["setup"]);
  const Seat other{in["bot"].is_present() ? in["bot"].text(kMaxNameBytes) : ""};
  setup.colours_drawn = !in["colour"].is_present();
  const Colour own = read_colour(in[setup.colours_drawn ? "drawn" : "colour"]);
  setup.seats = seats_for(own, other);
  if (setup.remote) setup.remote = opponent(own);
  return setup_json(setup);
}

Json start_game(const JsonReader& in) {
  auto game = Game::start(read_setup(in["setup"]));
  if (!game) return {{"fault", choice_json(game.error(), kSetupFaultNames)}};
  if (in["leadIn"].is_present() && !game->apply(Played{read_move(in["leadIn"], game->record().setup.size)})) {
    in["leadIn"].reject();
  }
  return {{"game", game_view(*game)}};
}

Json open_game(const JsonReader& in) {
  const auto game = read_game(in["record"].json());
  if (game) return {{"game", game_view(*game)}};
  return {{"fault", choice_json(game.error().code, kRecordFaultNames)}, {"where", game.error().where}};
}

std::expected<void, Objection> act(Game& game, const JsonReader& in) {
  const Size size = game.record().setup.size;
  switch (in["action"].choice<Action>(kActionNames)) {
    case Action::Play:
      return game.play(read_point(in["point"], size));
    case Action::Event:
      return game.apply(read_event(in["event"], size));
    case Action::Undo:
      game.undo();
      break;
    case Action::Redo:
      game.redo();
      break;
    case Action::Help:
      game.note_help(in["kind"].text(kMaxNameBytes));
      break;
    case Action::Spend:
      game.spend(in["seconds"].number(0, kMaxClockSeconds));
      break;
    case Action::ChangeBot:
      game.change_bot(in["bot"].text(kMaxNameBytes));
      break;
  }
  return {};
}

Json change_game(const JsonReader& in) {
  auto game = read_game(in["record"].json());
  if (!game) {
    in["record"].reject();
    return {};
  }
  const auto done = act(*game, in);
  if (done) return {{"game", game_view(*game)}};
  if (const auto* refusal = std::get_if<Refusal>(&done.error())) return {{"refusal", refusal_json(*refusal)}};
  return {{"objection", choice_json(std::get<OutOfPlace>(done.error()), kOutOfPlaceNames)}};
}

// `game` is null when the copy that is here already stays as it is.
Json merge_copies(const JsonReader& in) {
  const auto own = read_game(in["own"].json());
  const auto other = read_game(in["other"].json());
  const auto merged = own && other ? merge_games(own->record(), other->record()) : std::nullopt;
  if (!merged) return {};
  if (merged->events == own->record().events) return {{"game", nullptr}};
  return {{"game", game_view(*Game::replay(*merged))}};
}

Json read_result(const JsonReader& in) {
  return optional_json(parse_result(in["code"].text(std::string::npos)), result_json);
}

[[gnu::constructor]] void expose_game_calls() {
  expose("setupLimits", setup_limits);
  expose("seatPlayers", seat_players);
  expose("startGame", start_game);
  expose("openGame", open_game);
  expose("changeGame", change_game);
  expose("mergeGames", merge_copies);
  expose("readResult", read_result);
}

}  // namespace
}  // namespace ponnuki
