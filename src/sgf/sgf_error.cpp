#include "sgf/sgf_error.h"

#include <algorithm>
#include <format>
#include <utility>

namespace ponnuki {

std::string describe(const SgfError& error) {
  using enum SgfError::Kind;
  switch (error.kind) {
    case NoGame:
      return "no game found: an SGF record starts with \"(;\", and this is not GIB, NGF or UGF either";
    case CutShort:
      return std::format("the record is cut short: the \"{}\" on line {} is never closed", error.found,
                         error.line);
    case Unexpected:
      return std::format(
          R"(unexpected "{}" on line {} (a "]" inside a name or comment must be written "\]"))", error.found,
          error.line);
    case StrayMove:
      return std::format("the move \"{}\" on line {} is outside any game: check the brackets", error.found,
                         error.line);
    case TooLarge:
      return std::format("the file is larger than the limit of {} MiB", kMaxSgfBytes >> 20U);
    case TooManyNodes:
      return std::format("the file has more than the limit of {} nodes", kMaxSgfNodes);
    case TooManyValues:
      return std::format("the file has more than the limit of {} property values", kMaxSgfValues);
    case TooManyGames:
      return std::format("the file has more than the limit of {} games", kMaxSgfGames);
    case TooDeep:
      return std::format("a line of play is deeper than the limit of {} nodes", kMaxSgfDepth);
    case NotGo:
      return std::format("GM[{}] is a record of another game, not Go", error.found);
    case BadSize:
      return std::format("SZ[{}] is not a board size from 2 to 25", error.found);
    case BadLine:
      return std::format("\"{}\" on line {} cannot be read", error.found, error.line);
  }
  std::unreachable();
}

std::string quotable(std::string_view text) {
  constexpr std::size_t kLongest = 16;
  std::string quote(text.substr(0, std::min(kLongest, text.find_first_of("\r\n"))));
  std::ranges::replace_if(quote, [](char c) { return c < ' ' || c > '~'; }, '?');
  return quote;
}

}  // namespace ponnuki
