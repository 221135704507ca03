#pragma once

#include <vector>

#include "reading/ownership.h"
#include "rules/grid.h"

namespace ponnuki {

// A border is open when ground that `colour` firmly owns by `expected` still reaches living stones of the
// other side, so that it counts for nobody. Returns the empty points where stones would close such borders,
// sorted. `dead` stones are no obstacle to a count, and a region with one of `seki_liberties` is left alone.
std::vector<Point> open_border_gaps(Colour colour, const Grid& grid, const OwnershipMap& expected,
                                    const std::vector<Point>& dead,
                                    const std::vector<Point>& seki_liberties = {});

}  // namespace ponnuki
