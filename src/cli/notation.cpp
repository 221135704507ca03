#include "cli/notation.h"

#include <cmath>
#include <format>

#include "rules/result.h"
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
  Result result = Result::of_count(black_lead);
  if (std::isinf(black_lead)) result.finish = Finish::Resignation;
  return result_code(result);
}

}  // namespace ponnuki
