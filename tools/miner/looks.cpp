#include "miner/looks.h"

#include "miner/shapes.h"

namespace ponnuki::miner {
namespace {

// All by judgement, from contact sheets.
struct PrintLimits {
  int stones;
  int clumsiness;
};

PrintLimits print_limits(const CatalogueEntry& entry) {
  if (entry.theme == Theme::Border) return {42, 6};
  if (entry.theme == Theme::Seki) return {30, 6};
  if (entry.problem.stake == Stake::Life) return {28, 4};
  return entry.theme == Theme::Race || entry.theme == Theme::Snapback ? PrintLimits{24, 4}
                                                                      : PrintLimits{18, 2};
}

// Stones in atari draw the eye, so they must be part of the fight.
bool has_idle_atari(const CatalogueEntry& entry) {
  const Grid& grid = entry.problem.grid;
  const Points& target = entry.problem.target;
  return std::ranges::any_of(stones_on(grid), [&](Point stone) {
    if (liberty_count(grid, stone) > 1) return false;
    const Points chain = grid.connected(stone);
    return entry.theme == Theme::Border ||
           std::ranges::none_of(chain, [&](Point one) { return steps_to(one, target) <= 1; });
  });
}

// Stones with no other near them.
int strays(const Grid& grid) {
  const Points stones = stones_on(grid);
  return static_cast<int>(std::ranges::count_if(stones, [&](Point stone) {
    return std::ranges::count_if(stones, [&](Point other) { return steps_to(stone, {other}) <= 1; }) == 1;
  }));
}

}  // namespace

std::optional<int> blemishes(const CatalogueEntry& entry) {
  const Grid& grid = entry.problem.grid;
  const PrintLimits limits = print_limits(entry);
  const int black = static_cast<int>(grid.all(Cell::Black).size());
  const int white = static_cast<int>(grid.all(Cell::White).size());
  const int clumsy = clumsiness(grid);
  const int lead = std::abs(black - white);
  if (black + white > limits.stones || clumsy > limits.clumsiness ||
      (lead > 3 + (black + white) / 5 && entry.theme != Theme::Border) || has_idle_atari(entry)) {
    return std::nullopt;
  }
  return black + white + 3 * clumsy + lead + 2 * strays(grid) +
         4 * static_cast<int>(entry.answers.size() - 1);
}

}  // namespace ponnuki::miner
