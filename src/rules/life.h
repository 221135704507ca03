#pragma once

#include "rules/grid.h"

namespace ponnuki {

// Who holds each point even if they pass for ever, by Benson's algorithm: pass-alive chains, and the
// regions inside them where the other side has no room to live. Cell::Empty where neither does.
// Where suicide is allowed, the other side can also empty the points under its own stones.
Grid pass_alive_area(const Grid& grid, bool allows_suicide = false);

}  // namespace ponnuki
