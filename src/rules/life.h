#pragma once

#include "rules/grid.h"

namespace ponnuki {

// Who holds each point even if they pass for ever, by Benson's algorithm: pass-alive chains, and the
// regions inside them where the other side has no room to live. Cell::Empty where neither does.
Grid pass_alive_area(const Grid& grid);

}  // namespace ponnuki
