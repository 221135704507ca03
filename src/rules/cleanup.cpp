#include "rules/cleanup.h"

#include <ranges>

#include "rules/area.h"
#include "rules/territory.h"

namespace ponnuki {

void Cleanup::begin(const Grid& grid, const std::vector<Point>& dead, const std::vector<Point>& contested) {
  for (const Cell doubted : {Cell::Black, Cell::White}) {
    std::vector<Point> claimed = contested;
    std::erase_if(claimed, [&](Point stone) { return grid[stone] != doubted; });
    if (claimed.empty()) continue;
    const Grid living = grid.without(dead).without(claimed);
    const Grid owners = count_area(living).owners.without(false_eyes_to_fill(living));
    for (const Point point : living.all(Cell::Empty)) {
      if (owners[point] != Cell::Empty) was_territory_[point] = true;
    }
  }
}

void Cleanup::note(Move move) {
  if (was_territory_[move.point]) moves_.push_back(move);
}

PerColour<int> Cleanup::refunds(const Grid& living) const {
  PerColour<int> points;
  PointMap<bool> was_played_later;
  for (const Move move : std::views::reverse(moves_)) {
    // A stone that ends up between living groups filled a neutral point, which cost nothing.
    const bool is_on_border = !was_played_later[move.point] && living[move.point] == stone_of(move.colour) &&
                              living.touches(move.point, stone_of(opponent(move.colour)));
    if (!is_on_border) ++points[move.colour];
    was_played_later[move.point] = true;
  }
  return points;
}

}  // namespace ponnuki
