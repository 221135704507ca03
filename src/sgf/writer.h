#pragma once

#include <expected>
#include <string>

#include "sgf/game_tree.h"
#include "sgf/sgf_error.h"

namespace ponnuki {

// The game with every variation and property, exactly as the tree has them. A collection is the
// text of its games, one after another.
std::string write_sgf(const GameTree& tree);

// The same text, or the reason why read_sgf would refuse it. Whatever is saved must pass through here:
// line breaks, UTF-8, new moves and notes can each take a record past the limits that it was read within.
std::expected<std::string, SgfError> if_readable(std::string sgf);

}  // namespace ponnuki
