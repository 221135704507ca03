#pragma once

#include <cstdint>
#include <expected>
#include <string>
#include <string_view>
#include <vector>

#include "sgf/game_tree.h"
#include "sgf/sgf_error.h"

// What a user opens: SGF or a server's own format, told apart by content. All of them become SGF's trees.
namespace ponnuki {

enum class FileFormat : std::uint8_t { Sgf, Gib, Ngf, Ugf };

// Takes text or undecoded bytes. Whatever is not a server's format counts as SGF.
FileFormat file_format(std::string_view content);

// The encoding that the file states, or "" when it states none.
std::string stated_encoding(std::string_view bytes);

// Every game in a file's decoded text; at least one.
std::expected<std::vector<GameTree>, SgfError> read_file_games(std::string_view text);

// For bytes that failed to decode: whether only names and comments depend on the encoding.
bool has_certain_moves(std::string_view bytes);

// The games of such bytes. Their names and comments are still in the file's encoding.
std::expected<std::vector<GameTree>, SgfError> read_undecoded_games(std::string_view bytes);

}  // namespace ponnuki
