// "Match me", as web/src/match/engine.ts declares it.

#include <emscripten/bind.h>

#include "binding.h"
#include "campaign/match_me.h"
#include "game/record_json.h"
#include "wire/rules_json.h"

namespace ponnuki {
namespace {

constexpr auto kMatchResultNames = std::to_array<std::string_view>({"won", "wonWithHelp", "drawn", "lost"});
constexpr int kMostMatchedGames = 10'000;

Json match_rung(const JsonReader& in) {
  std::vector<MatchedGame> games;
  for (const JsonReader& item : in["games"].items(kMostMatchedGames)) {
    // A later release may have a taller ladder.
    games.push_back(
        {item["rung"].integer(1, kMostMatchedGames), item["result"].choice<MatchResult>(kMatchResultNames)});
  }
  const int rung = next_rung(games);
  return {{"rung", rung}, {"topRung", kTopRung}, {"bot", rung_bot(rung)}};
}

MatchResult result_for_person(const Game& game) {
  const std::optional<Colour> winner = game.state().result()->winner;
  if (!winner) return MatchResult::Drawn;
  if (!game.record().setup.is_person(*winner)) return MatchResult::Lost;
  return game.record().help.empty() ? MatchResult::Won : MatchResult::WonWithHelp;
}

Json match_result(const JsonReader& in) {
  const auto game = read_game(in["record"].json());
  if (!game || game->state().phase() != Phase::Over) return {};
  const Setup& setup = game->record().setup;
  const std::optional<int> rung =
      rung_of(setup.is_person(Colour::Black) ? setup.bots.white : setup.bots.black);
  const bool is_even = setup.komi == kDefaultKomi && game->state().position().setup() == Grid(setup.size);
  if (!rung || !is_even) return {};
  return {{"rung", *rung}, {"result", choice_json(result_for_person(*game), kMatchResultNames)}};
}

}  // namespace

EMSCRIPTEN_BINDINGS(match_me_calls) {
  expose("matchRung", match_rung);
  expose("matchResult", match_result);
}

}  // namespace ponnuki
