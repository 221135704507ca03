#include "cli/notation.h"

#include <cmath>
#include <format>

#include "rules/vertex.h"

namespace ponnuki {

const char* side_name(Colour colour) {
  return colour == Colour::Black ? "Black" : "White";
}

std::string move_text(Move move, Size size) {
  return std::format("{} {}", side_name(move.colour)[0], vertex_name(move.point, size));
}

std::string vertex_list(const std::vector<Point>& points, Size size) {
  std::string list;
  for (const Point point : points) list += (list.empty() ? "" : " ") + vertex_name(point, size);
  return list;
}

std::string result_code(double black_lead) {
  if (black_lead == 0) return "0";
  const char winner = black_lead > 0 ? 'B' : 'W';
  return std::isinf(black_lead) ? std::format("{}+R", winner)
                                : std::format("{}+{:g}", winner, std::abs(black_lead));
}

}  // namespace ponnuki
