#include "cli/notation.h"

#include <algorithm>
#include <format>
#include <utility>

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

std::string_view cause_of(Refusal refusal) {
  switch (refusal) {
    case Refusal::OffBoard:
      return "is off the board";
    case Refusal::Occupied:
      return "is occupied";
    case Refusal::Suicide:
      return "is suicide";
    case Refusal::Repetition:
      return "repeats an earlier position";
  }
  std::unreachable();
}

std::string in_quotes(std::string_view word) {
  constexpr std::size_t kShown = 40;
  std::size_t length = std::min(word.size(), kShown);
  // Not in the middle of a UTF-8 character.
  while (length > 0 && length < word.size() && (word[length] & 0xC0) == 0x80) --length;
  return std::format("\"{}{}\"", word.substr(0, length), length < word.size() ? "..." : "");
}

}  // namespace ponnuki
