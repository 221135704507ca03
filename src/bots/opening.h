#pragma once

#include "rules/position.h"

namespace ponnuki {

// The moves in which a bot varies its play: the first 7 on 9x9, and the first 14 on 19x19.
inline bool is_opening(const Position& position) {
  return position.move_count() * position.move_count() * 2 <= position.size().area();
}

}  // namespace ponnuki
