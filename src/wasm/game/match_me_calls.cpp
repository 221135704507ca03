// "Match me", as web/src/platform/engine/match-me-calls.ts declares it.

#include <emscripten/bind.h>

#include "binding.h"
#include "campaign/match_me.h"
#include "game/record_json.h"
#include "wire/rules_json.h"

namespace ponnuki {
namespace {

constexpr auto kMatchResultNames = std::to_array<std::string_view>({"won", "wonWithHelp", "drawn", "lost"});
constexpr auto kMatchTermsNames = std::to_array<std::string_view>(
    {"counts", "otherOpponent", "handicap", "komi", "fromPosition", "unequalClocks"});
// Five times what the page keeps, which leaves a later release room to keep more.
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

Json match_result(const JsonReader& in) {
  const auto game = read_game(in["record"].json());
  return optional_json(game ? matched_game(*game) : std::nullopt, [](const MatchedGame& matched) -> Json {
    return {{"rung", matched.rung}, {"result", choice_json(matched.result, kMatchResultNames)}};
  });
}

Json terms_of_setup(const JsonReader& in) {
  return choice_json(match_terms(read_setup(in)), kMatchTermsNames);
}

Json rematch_setup(const JsonReader& in) {
  return setup_json(
      rematch(read_setup(in["setup"]), read_colour(in["drawn"]), in["rung"].integer(1, kTopRung)));
}

}  // namespace

EMSCRIPTEN_BINDINGS(match_me_calls) {
  expose("matchRung", match_rung);
  expose("matchResult", match_result);
  expose("matchTerms", terms_of_setup);
  expose("rematch", rematch_setup);
}

}  // namespace ponnuki
