#include "cli/notation.h"

#include <algorithm>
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

std::vector<std::string> vertex_names(const std::vector<Point>& points, Size size) {
  std::vector<std::string> names(points.size());
  std::ranges::transform(points, names.begin(), [&](Point point) { return vertex_name(point, size); });
  return names;
}

std::vector<std::string> vertex_names(const std::vector<Move>& moves, Size size) {
  std::vector<std::string> names(moves.size());
  std::ranges::transform(moves, names.begin(), [&](Move move) { return vertex_name(move.point, size); });
  return names;
}

std::string result_code(double black_lead) {
  Result result = Result::of_count(black_lead);
  if (std::isinf(black_lead)) result.finish = Finish::Resignation;
  return result_code(result);
}

}  // namespace ponnuki
