#pragma once

#include <string>
#include <vector>

#include "reading/solver/stakes.h"

namespace ponnuki {

struct SolvedGame {
  Size size;
  Colour to_move = Colour::Black;
  SolvedPosition solved;
};

std::string answers_as_json(const std::vector<SolvedGame>& games);
// For a person: a few lines.
std::string answer_as_text(const SolvedGame& game);

}  // namespace ponnuki
