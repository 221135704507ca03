#pragma once

#include <expected>

#include "cli/match/match_options.h"
#include "net/evaluator.h"

namespace ponnuki {

struct MatchGame {
  Position position;
  Colour first_played;
  // The first player's margin in points. Infinite after a resignation.
  double first_lead;
};

// Game `number` between two players. An even number and the next share an opening, with colours swapped.
std::expected<MatchGame, std::string> play_match_game(const MatchOptions& options, const std::string& first,
                                                      const std::string& second, int number,
                                                      Evaluator& network);

}  // namespace ponnuki
