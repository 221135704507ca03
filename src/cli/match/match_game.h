#pragma once

#include <expected>
#include <functional>

#include "cli/match/contestant.h"
#include "cli/match/match_options.h"
#include "net/evaluator.h"
#include "rules/result.h"

namespace ponnuki {

struct MatchGame {
  Position position;
  Colour first_played;
  Result result;
  // The count rests on the judge's guess: stones were still unsettled, or a border open.
  bool is_unsure = false;
};

using ContestantMaker = std::function<decltype(make_contestant)>;

// Game `number` between two players. An even number and the next share an opening, with colours swapped.
std::expected<MatchGame, std::string> play_match_game(const MatchOptions& options, const std::string& first,
                                                      const std::string& second, int number,
                                                      Evaluator& network,
                                                      const ContestantMaker& make = make_contestant);

}  // namespace ponnuki
