#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace ponnuki {

// The limits bound the memory that a file can claim. They are far above real files: the largest opening
// dictionaries are a few megabytes and about 100,000 nodes, and the longest known games are under 500 moves.
inline constexpr std::size_t kMaxSgfBytes = std::size_t{32} << 20U;
inline constexpr std::size_t kMaxSgfNodes = 1'000'000;   // Over all the games of a file.
inline constexpr std::size_t kMaxSgfValues = 4'000'000;  // Over all the games of a file.
inline constexpr std::size_t kMaxSgfGames = 100'000;
// Nodes in one line of play, and also brackets open at once.
inline constexpr std::size_t kMaxSgfDepth = 20'000;

// Why a file does not open. The page words it from its own catalogue; `describe` is for the rest.
struct SgfError {
  enum class Kind : std::uint8_t {
    NoGame,        // Nothing in the text starts a game.
    CutShort,      // The text ends inside the value or the game that began on `line`.
    Unexpected,    // `found` stands on `line`, where the format does not allow it.
    StrayMove,     // The move `found` stands on `line`, outside any game.
    TooLarge,      // More than kMaxSgfBytes.
    TooManyNodes,  // More than kMaxSgfNodes.
    TooManyValues,
    TooManyGames,
    TooDeep,
    NotGo,    // GM is `found`.
    BadSize,  // SZ is `found`.
    BadLine,  // In a server's format, `line` starts with `found` and is no move, size or handicap of this
              // board.
  };

  Kind kind = Kind::NoGame;
  int line = 0;  // From 1; 0 when the fault has no one place.
  std::string found;
};

std::string describe(const SgfError& error);

// The start of a piece of a file, in printable ASCII, for a message: the file may hold anything.
std::string quotable(std::string_view text);

}  // namespace ponnuki
