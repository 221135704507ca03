#include "sgf/sgf_values.h"

#include <algorithm>
#include <charconv>
#include <format>
#include <utility>

namespace ponnuki {
namespace {

// Mail programs wrap lines anywhere, even inside a point.
std::string without_spaces(std::string_view value) {
  std::string packed(value);
  std::erase_if(packed, [](char c) { return c == ' ' || c == '\\' || (c >= '\t' && c <= '\r'); });
  return packed;
}

// "a:b" as a and b; "a" as a and a.
std::pair<std::string_view, std::string_view> halves(std::string_view value) {
  const std::size_t colon = value.find(':');
  if (colon == std::string_view::npos) return {value, value};
  return {value.substr(0, colon), value.substr(colon + 1)};
}

std::optional<Point> parse_point(std::string_view letters, Size size) {
  if (letters.size() != 2 || !size.contains(letters[0] - 'a', letters[1] - 'a')) return std::nullopt;
  return Point::at(letters[0] - 'a', letters[1] - 'a');
}

// 0 when it is not a whole number.
int parse_side(std::string_view digits) {
  int side = 0;
  const char* const end = std::to_address(digits.end());
  return std::from_chars(std::to_address(digits.begin()), end, side).ptr == end ? side : 0;
}

}  // namespace

std::string sgf_point(Point point) {
  if (point.is_pass()) return {};
  return {static_cast<char>('a' + point.x()), static_cast<char>('a' + point.y())};
}

std::vector<std::string> sgf_points(std::span<const Point> points) {
  std::vector<std::string> values(points.size());
  std::ranges::transform(points, values.begin(), sgf_point);
  return values;
}

std::optional<Point> parse_sgf_move(std::string_view value, Size size) {
  const std::string packed = without_spaces(value);
  if (const auto point = parse_point(packed, size)) return point;
  if (packed.empty() || packed == "tt" || packed == "pass" || packed == "PASS") return Point::pass();
  return std::nullopt;
}

std::optional<std::vector<Point>> parse_sgf_points(std::string_view value, Size size) {
  const std::string packed = without_spaces(value);
  std::vector<Point> points;
  if (packed.empty()) return points;
  const auto [first_letters, second_letters] = halves(packed);
  const auto first = parse_point(first_letters, size);
  const auto second = parse_point(second_letters, size);
  if (!first || !second) return std::nullopt;
  for (int y = std::min(first->y(), second->y()); y <= std::max(first->y(), second->y()); ++y) {
    for (int x = std::min(first->x(), second->x()); x <= std::max(first->x(), second->x()); ++x) {
      points.push_back(Point::at(x, y));
    }
  }
  return points;
}

std::string sgf_size(Size size) {
  return size.width == size.height ? std::to_string(size.width)
                                   : std::format("{}:{}", size.width, size.height);
}

std::optional<Size> parse_sgf_size(std::string_view value) {
  const std::string packed = without_spaces(value);
  const auto [width, height] = halves(packed);
  const Size size{.width = parse_side(width), .height = parse_side(height)};
  return size.is_valid() ? std::optional(size) : std::nullopt;
}

// Written out because Emscripten's from_chars has no floating point and strtod follows the locale.
std::optional<double> parse_sgf_number(std::string_view value) {
  constexpr int kMostDigits = 15;  // A double holds this many exactly.
  const std::string packed = without_spaces(value);
  std::string_view rest = packed;
  const double sign = rest.starts_with('-') ? -1 : 1;
  if (rest.starts_with('-') || rest.starts_with('+')) rest.remove_prefix(1);
  double number = 0;
  double scale = 1;
  int digits = 0;
  bool in_fraction = false;
  for (const char c : rest) {
    if ((c == '.' || c == ',') && !in_fraction) {
      in_fraction = true;
    } else if (c >= '0' && c <= '9' && digits < kMostDigits) {
      number = number * 10 + (c - '0');
      scale *= in_fraction ? 10 : 1;
      ++digits;
    } else {
      break;
    }
  }
  return digits > 0 ? std::optional(sign * number / scale + 0.0) : std::nullopt;  // + 0.0 makes "-0" zero.
}

std::string lower_case(std::string text) {
  for (char& c : text) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return text;
}

}  // namespace ponnuki
