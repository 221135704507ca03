#pragma once

#include <expected>
#include <string>
#include <string_view>

#include "sgf/game_tree.h"
#include "sgf/sgf_error.h"

// Pandanet's UGF, also called UGI: lines of "Name=value" under "[Header]", then the moves under "[Data]".
namespace ponnuki {

bool has_ugf_start(std::string_view text);
// The encoding that the header's Lang stands for, or "" when it names none.
std::string ugf_encoding(std::string_view bytes);
std::expected<GameTree, SgfError> read_ugf(std::string_view text);

}  // namespace ponnuki
