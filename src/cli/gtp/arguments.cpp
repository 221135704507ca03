#include "cli/gtp/arguments.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <format>
#include <optional>

#include "cli/notation.h"
#include "cli/number_text.h"
#include "rules/vertex.h"

namespace ponnuki::gtp {
namespace {

std::optional<Colour> colour_named(std::string_view word) {
  const auto is = [&](std::string_view name) {
    return std::ranges::equal(word, name, {}, [](unsigned char letter) { return std::tolower(letter); });
  };
  if (is("b") || is("black")) return Colour::Black;
  if (is("w") || is("white")) return Colour::White;
  return std::nullopt;
}

[[noreturn]] void fail_syntax(std::string_view what, std::string_view rule, std::string_view word) {
  throw Failure(std::format("syntax error: {} must be {}, not {}", what, rule, in_quotes(word)));
}

std::errc parse_integer(std::string_view word, int& number) {
  if (word.starts_with('+')) word.remove_prefix(1);
  const char* const first = std::to_address(word.begin());
  const auto [end, error] = std::from_chars(first, first + word.size(), number);
  return end == first + word.size() ? error : std::errc::invalid_argument;
}

}  // namespace

bool Arguments::next_is_colour() const {
  return colour_named(peek()).has_value();
}

const std::string& Arguments::word(std::string_view what) {
  if (empty()) throw Failure(std::format("syntax error: {} is missing", what));
  const std::string& next = words_.front();
  words_ = words_.subspan(1);
  return next;
}

Colour Arguments::colour() {
  const std::string& text = word("a colour");
  const auto colour = colour_named(text);
  if (!colour) fail_syntax("a colour", "black or white", text);
  return *colour;
}

int Arguments::read_integer(std::string_view text, std::string_view what) {
  int value = 0;
  const std::errc error = parse_integer(text, value);
  if (error != std::errc())
    fail_syntax(what, error == std::errc::result_out_of_range ? "smaller" : "a whole number", text);
  return value;
}

int Arguments::count(std::string_view what) {
  const int value = integer(what);
  if (value < 0) fail_syntax(what, "0 or more", std::to_string(value));
  return value;
}

double Arguments::number(std::string_view what) {
  const std::string& text = word(what);
  const auto value = parse_decimal(text);
  if (!value) fail_syntax(what, "a number", text);
  return *value;
}

double Arguments::seconds(std::string_view what) {
  const double value = number(what);
  if (value < 0) fail_syntax(what, "0 or more", std::format("{}", value));
  return value;
}

bool Arguments::boolean(std::string_view what) {
  const std::string& text = word(what);
  if (text != "true" && text != "false") fail_syntax(what, "true or false", text);
  return text == "true";
}

Point Arguments::read_vertex(std::string_view text, Size size, std::string_view refusal) {
  const auto point = parse_vertex(text, size);
  if (point) return *point;
  if (point.error() == VertexError::OffBoard) {
    throw Failure(std::format("{}: vertex {} is off the {}x{} board", refusal, in_quotes(text), size.width,
                              size.height));
  }
  fail_syntax("a vertex",
              point.error() == VertexError::ColumnI ? "in a column other than I" : "like D4, or pass", text);
}

void Arguments::end() const {
  if (!empty()) throw Failure("syntax error: too many arguments, from " + in_quotes(peek()));
}

}  // namespace ponnuki::gtp
