#include "reading/fate.h"

#include "rules/life.h"

namespace ponnuki {

Fate fate_of(Ownership ownership, float grade) {
  if (ownership.least() > grade) return Fate::Lives;
  return ownership.most() < -grade ? Fate::Dies : Fate::Unsettled;
}

Fate fate_of(float ownership, float grade) {
  return fate_of({ownership, ownership}, grade);
}

std::optional<Fate> proven_fate(const Grid& grid, Point stone, const Grid& pass_alive) {
  if (pass_alive[stone] == Cell::Empty) return std::nullopt;
  return pass_alive[stone] == grid[stone] ? Fate::Lives : Fate::Dies;
}

std::vector<Point> likely_dead_stones(const Grid& grid, const OwnershipMap& ownership) {
  std::vector<Point> dead;
  for (const Colour colour : {Colour::Black, Colour::White}) {
    for (const auto& chain : grid.components(stone_of(colour))) {
      if (fate_of(ownership.of(colour, chain), kLikelyOwned) == Fate::Dies)
        dead.insert(dead.end(), chain.begin(), chain.end());
    }
  }
  return dead;
}

AssumedOwners assume_owners(const Grid& grid, const OwnershipMaps& ownership) {
  const Grid proven = pass_alive_area(grid);
  AssumedOwners assumed{proven, proven};
  for (const Colour colour : {Colour::Black, Colour::White}) {
    for (const Point point : proven.all(Cell::Empty)) {
      if (ownership.of(colour, point).least() > kLikelyOwned) assumed.likely.set(point, stone_of(colour));
    }
  }
  return assumed;
}

}  // namespace ponnuki
