#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/size.h"

namespace ponnuki {

// "dc", or "" for the pass.
std::string sgf_point(Point point);
std::vector<std::string> sgf_points(std::span<const Point> points);

// A point of this board or a pass, in any of its spellings.
std::optional<Point> parse_sgf_move(std::string_view value, Size size);
// One value of a list of points: "dc", or the rectangle "bb:cd". Empty values name no points.
std::optional<std::vector<Point>> parse_sgf_points(std::string_view value, Size size);

// "19" or "9:13".
std::string sgf_size(Size size);
std::optional<Size> parse_sgf_size(std::string_view value);

// The number that a value starts with: "6.5", "6,5", "+6.50" and "6.5 points" are all the same.
std::optional<double> parse_sgf_number(std::string_view value);

// Only the letters of ASCII change.
std::string lower_case(std::string text);

}  // namespace ponnuki
