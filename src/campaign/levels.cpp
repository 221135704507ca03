#include "campaign/levels.h"

#include <array>

#include "campaign/picture.h"
#include "rules/handicap.h"

namespace ponnuki {
namespace {

constexpr std::string_view kOneLiberty = R"(
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . O . . . .
    . . . . X O . . .
    . . . . O . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .)";

constexpr std::string_view kChainOfTwo = R"(
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . O O . . .
    . . . . X X O . .
    . . . . O O . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .)";

// clang-format off
constexpr auto kLevels = std::to_array<Level>({
    // number, tier, side, player, puzzle, opponent, handicap, margin, clock, premium
    { 1, Tier::Starter,   9, Colour::White, kOneLiberty, "",         0, 0,       0, false},
    { 2, Tier::Starter,   9, Colour::White, kChainOfTwo, "",         0, 0,       0, false},
    { 3, Tier::Tactical,  9, Colour::Black, "",          "level-3",  0, 1,       0, false},
    { 4, Tier::Tactical,  9, Colour::Black, "",          "level-4",  0, 1,       0, false},
    { 5, Tier::Tactical,  9, Colour::Black, "",          "level-5",  0, 1,       0, false},
    { 6, Tier::Advanced,  9, Colour::White, "",          "level-6",  2, 1,       0, false},
    { 7, Tier::Advanced, 13, Colour::Black, "",          "level-7",  0, 1,       0, false},
    { 8, Tier::Expert,   13, Colour::White, "",          "level-8",  3, 3, 12 * 60, true},
    { 9, Tier::Expert,   13, Colour::White, "",          "level-9",  4, 5, 10 * 60, true},
    {10, Tier::Expert,   13, Colour::White, "",          "level-10", 5, 7,  8 * 60, true},
});
// clang-format on

}  // namespace

Position Level::start() const {
  if (is_puzzle()) return {grid_from_picture(puzzle), player, kDefaultKomi};
  const Size size = Size::square(side);
  // Unlike in free play, a handicap leaves komi as it is.
  return handicap_position(size, fixed_handicap(size, handicap), kDefaultKomi);
}

Setup Level::setup() const {
  Setup setup{.size = Size::square(side),
              .komi = start().komi(),
              .handicap = handicap,
              .seats = seats_for(player, {std::string(opponent)}),
              .to_the_count = true,
              .strict_clock = clock_seconds > 0};
  if (clock_seconds > 0) setup.clocks[player] = {.main_seconds = static_cast<double>(clock_seconds)};
  return setup;
}

std::span<const Level> levels() {
  return kLevels;
}

const Level* find_level(int number) {
  for (const Level& level : kLevels) {
    if (level.number == number) return &level;
  }
  return nullptr;
}

}  // namespace ponnuki
