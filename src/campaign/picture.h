#pragma once

#include <string_view>

#include "rules/grid.h"

namespace ponnuki {

// A square board drawn in the source with X (black), O (white) and dots, top row first.
Grid grid_from_picture(std::string_view picture);

}  // namespace ponnuki
