#pragma once

#include <expected>
#include <optional>
#include <string_view>

#include "sgf/sgf_error.h"

// The servers' formats are all lines of text, divided into fields.
namespace ponnuki {

inline constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";

struct TextLine {
  std::string_view text;  // Without the white space around it.
  int number = 0;         // From 1.
};

// The lines of a text, whichever system's line breaks it has.
class TextLines {
 public:
  explicit TextLines(std::string_view text);

  std::optional<TextLine> next();
  // Passes every line up to the first that is `marker`, in either case, and gives that one.
  std::optional<TextLine> skip_past(std::string_view marker);

 private:
  std::string_view rest_;
  int number_ = 0;
};

std::string_view trim_blanks(std::string_view text);
bool equals_ignoring_case(std::string_view one, std::string_view other);

// Removes the text up to the first of `separators` from `rest`, and gives it trimmed.
std::string_view take_field(std::string_view& rest, std::string_view separators);
// The same for fields that any number of spaces divide.
std::string_view take_word(std::string_view& rest);

// Empty unless all of `text` is one whole number.
std::optional<int> whole_number(std::string_view text);

std::unexpected<SgfError> fault_on(const TextLine& line, SgfError::Kind kind = SgfError::Kind::BadLine);

}  // namespace ponnuki
