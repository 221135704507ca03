#include "rules/vertex.h"

#include <algorithm>
#include <charconv>

namespace ponnuki {
namespace {

char upper_case(char letter) {
  return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

}  // namespace

std::string vertex_name(Point point, Size size) {
  if (point.is_pass()) return "pass";
  return kColumnLetters[point.x()] + std::to_string(size.height - point.y());
}

std::expected<Point, VertexError> parse_vertex(std::string_view text, Size size) {
  if (std::ranges::equal(text, std::string_view("PASS"), {}, upper_case)) return Point::pass();
  if (text.size() < 2) return std::unexpected(VertexError::Malformed);

  unsigned short row = 0;
  const char* const last = text.data() + text.size();
  const auto [end, error] = std::from_chars(&text[1], last, row);
  if (error != std::errc() || end != last) return std::unexpected(VertexError::Malformed);

  const char letter = upper_case(text.front());
  const auto column = kColumnLetters.find(letter);
  if (letter == 'I') return std::unexpected(VertexError::ColumnI);
  if (column == std::string_view::npos) return std::unexpected(VertexError::Malformed);

  const int x = static_cast<int>(column);
  const int y = size.height - row;
  if (!size.contains(x, y)) return std::unexpected(VertexError::OffBoard);
  return Point::at(x, y);
}

}  // namespace ponnuki
