#pragma once

#include <optional>

#include "reading/fate.h"
#include "reading/solver/problem.h"

namespace ponnuki {

// The fight over the points of the chain at `stone`, framed by ownership where solver/framing.h has only
// shape to go by. Its walls are the chains around it that live whatever happens inside. Nothing when it is
// too open to be searched to the end. With `favoured`, that side is given all open ground and outside
// liberties as walls. The fight is then smaller, and whatever the other side achieves in it holds on the real
// board too.
std::optional<Problem> enclose(const Grid& grid, Point stone, const AssumedOwners& assumed,
                               std::optional<Colour> favoured = {});

}  // namespace ponnuki
