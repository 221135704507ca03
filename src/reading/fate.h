#pragma once

#include <cstdint>
#include <optional>

#include "reading/ownership.h"
#include "rules/grid.h"

// Whether a chain lives, by proof or by ownership. solved_fate.h answers the same question by search.
namespace ponnuki {

enum class Fate : std::uint8_t {
  // Even if its opponent moves first. A chain in seki lives.
  Lives,
  // Even if its owner moves first.
  Dies,
  // The next move decides it, or the estimate is too close to tell.
  Unsettled,
};

// From a chain's ownership by its own colour, which must pass `grade` one way or the other: kLikelyOwned,
// kFirmlyOwned or kPlainlyOwned.
Fate fate_of(Ownership ownership, float grade);
// The same where it is known who moves next, as at the end of a search.
Fate fate_of(float ownership, float grade);

// The fate of the chain at `stone` if Benson's algorithm settles it. `pass_alive` is pass_alive_area(grid).
std::optional<Fate> proven_fate(const Grid& grid, Point stone, const Grid& pass_alive);

// The stones of every chain of either colour that dies by this estimate.
std::vector<Point> likely_dead_stones(const Grid& grid, const OwnershipMap& ownership);

// Whose each point is taken to be before any fight is read, as that colour's stone. Cell::Empty where it is
// in doubt.
struct AssumedOwners {
  // By Benson's algorithm.
  Grid proven;
  // Those, and the points that one side is likely to own whoever moves first.
  Grid likely;
};

AssumedOwners assume_owners(const Grid& grid, const OwnershipMaps& ownership);

}  // namespace ponnuki
