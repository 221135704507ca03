#pragma once

#include <expected>
#include <string_view>

#include "sgf/game_tree.h"
#include "sgf/sgf_error.h"

// Cyberoro's NGF: a header whose lines are known only by their order, then a line such as "PMABBREER" a move.
namespace ponnuki {

bool has_ngf_start(std::string_view text);
std::expected<GameTree, SgfError> read_ngf(std::string_view text);

}  // namespace ponnuki
