#include "sgf/servers/text_lines.h"

#include <algorithm>
#include <charconv>
#include <memory>

namespace ponnuki {

TextLines::TextLines(std::string_view text) : rest_(text) {
  if (rest_.starts_with(kByteOrderMark)) rest_.remove_prefix(kByteOrderMark.size());
}

std::optional<TextLine> TextLines::next() {
  if (rest_.empty()) return std::nullopt;
  const std::string_view line = rest_.substr(0, rest_.find_first_of("\r\n"));
  rest_.remove_prefix(line.size());
  // The first is what CRLF becomes when a program converts it to CRLF again.
  for (const std::string_view line_break : {"\r\r\n", "\r\n", "\r", "\n"}) {
    if (!rest_.starts_with(line_break)) continue;
    rest_.remove_prefix(line_break.size());
    break;
  }
  return TextLine{.text = trim_blanks(line), .number = ++number_};
}

std::optional<TextLine> TextLines::skip_past(std::string_view marker) {
  auto line = next();
  while (line && !equals_ignoring_case(line->text, marker)) line = next();
  return line;
}

std::string_view trim_blanks(std::string_view text) {
  const auto is_blank = [](unsigned char c) { return c <= ' '; };
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

bool equals_ignoring_case(std::string_view one, std::string_view other) {
  const auto lowered = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
  return std::ranges::equal(one, other, {}, lowered, lowered);
}

std::string_view take_field(std::string_view& rest, std::string_view separators) {
  const std::string_view field = rest.substr(0, rest.find_first_of(separators));
  rest.remove_prefix(std::min(field.size() + 1, rest.size()));
  return trim_blanks(field);
}

std::string_view take_word(std::string_view& rest) {
  rest = trim_blanks(rest);
  return take_field(rest, " \t");
}

std::optional<int> whole_number(std::string_view text) {
  int number = 0;
  const char* const end = std::to_address(text.end());
  const auto [stop, fault] = std::from_chars(std::to_address(text.begin()), end, number);
  return fault == std::errc() && stop == end ? std::optional(number) : std::nullopt;
}

std::unexpected<SgfError> fault_on(const TextLine& line, SgfError::Kind kind) {
  return std::unexpected(SgfError{.kind = kind, .line = line.number, .found = quotable(line.text)});
}

}  // namespace ponnuki
