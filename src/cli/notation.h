#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/position.h"

namespace ponnuki {

// "Black"
const char* side_name(Colour colour);
// "B D4"
std::string move_text(Move move, Size size);
// "D4 Q16"
std::string vertex_list(const std::vector<Point>& points, Size size);
// {"D4", "Q16"}, as JSON lists points and moves.
std::vector<std::string> vertex_names(const std::vector<Point>& points, Size size);
std::vector<std::string> vertex_names(const std::vector<Move>& moves, Size size);
// "is suicide"
std::string_view cause_of(Refusal refusal);
// A word of the user's for a message, cut short if it is long.
std::string in_quotes(std::string_view word);

}  // namespace ponnuki
