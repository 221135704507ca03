#pragma once

#include <string>
#include <vector>

#include "rules/size.h"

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
// "B+3.5" or "0", as GTP and SGF write a result. An infinite lead is a resignation.
std::string result_code(double black_lead);

}  // namespace ponnuki
