#pragma once

#include <cstdint>

namespace ponnuki {

enum class Colour : std::uint8_t { Black, White };

constexpr Colour opponent(Colour colour) {
  return colour == Colour::Black ? Colour::White : Colour::Black;
}

// +1 for Black and -1 for White: turns a figure given for Black into one for `colour`, and back.
constexpr int sign_of(Colour colour) {
  return colour == Colour::Black ? 1 : -1;
}

// What stands on a point. Edge surrounds the board, so that neighbours need no bounds check.
enum class Cell : std::uint8_t { Black, White, Empty, Edge };

constexpr Cell stone_of(Colour colour) {
  return static_cast<Cell>(colour);
}

constexpr bool is_stone(Cell cell) {
  return cell == Cell::Black || cell == Cell::White;
}

constexpr Colour colour_of(Cell stone) {
  return static_cast<Colour>(stone);
}

// One value for each side.
template <typename T>
struct PerColour {
  T black{};
  T white{};

  constexpr T& operator[](Colour colour) { return colour == Colour::Black ? black : white; }
  constexpr const T& operator[](Colour colour) const { return colour == Colour::Black ? black : white; }
  bool operator==(const PerColour&) const = default;
};

}  // namespace ponnuki
