#pragma once

#include <vector>

#include "judge/fates.h"
#include "rules/verdict.h"

namespace ponnuki {

// The gaps through which ground that `colour` would hold, whoever moved next, still reaches living stones of
// the other side and so counts for nobody.
std::vector<Point> open_borders_of(Colour colour, const Grid& grid, const Fates& fates,
                                   const std::vector<GroupVerdict>& groups);

}  // namespace ponnuki
