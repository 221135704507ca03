#pragma once

#include <expected>
#include <string_view>

#include "sgf/game_tree.h"
#include "sgf/sgf_error.h"

// Tygem's and eWeiqi's GIB: lines of "\[NAME=value\]" after "\HS", then the moves between "\GS" and "\GE".
namespace ponnuki {

bool has_gib_start(std::string_view text);
std::expected<GameTree, SgfError> read_gib(std::string_view text);

}  // namespace ponnuki
