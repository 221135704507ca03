#pragma once

#include <expected>
#include <string>
#include <string_view>

#include "rules/size.h"

namespace ponnuki {

// Column names. I is left out, as it is on printed boards.
inline constexpr std::string_view kColumnLetters = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

// "D5" or "pass". Rows are numbered from the bottom.
std::string vertex_name(Point point, Size size);

enum class VertexError { Malformed, ColumnI, OffBoard };

// Reads a name in either case.
std::expected<Point, VertexError> parse_vertex(std::string_view text, Size size);

}  // namespace ponnuki
