#pragma once

#include <string>

#include "rules/grid.h"

namespace ponnuki {

// Eight hexadecimal digits that name a position, and are the same under rotation, reflection and a swap of
// the colours. Links and stored progress hold them, so the formula must never change.
std::string problem_id(const Grid& grid, Colour to_move);

}  // namespace ponnuki
