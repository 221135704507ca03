#pragma once

#include <expected>
#include <string>
#include <string_view>
#include <vector>

#include "sgf/game_tree.h"
#include "sgf/sgf_error.h"

namespace ponnuki {

// Every game in a file's decoded text; at least one. Text around the games is ignored.
//
// The trees are tidier than some files: names are in capitals ("AddBlack" is AB), a property
// given twice in a node is one property, no node has two moves, and the root has none. An unescaped
// "]" in a name or comment is read as text, with a ReadingNote, unless that leaves the moves in doubt.
std::expected<std::vector<GameTree>, SgfError> read_sgf(std::string_view text);

// Where the first game starts, or npos.
std::size_t find_sgf_game(std::string_view text);

// Decoding belongs to the front doors. These two read the file's bytes to help them.

// The encoding that the file names in CA, or "" when it names none.
std::string declared_encoding(std::string_view bytes);

// For bytes that failed to decode: whether the games have the same moves whatever the encoding
// is, so that only names and comments are in doubt. They do not when a backslash or a bracket
// might be the second half of a character, as in Shift_JIS, GBK and Big5.
bool is_readable_undecoded(std::string_view bytes);

}  // namespace ponnuki
