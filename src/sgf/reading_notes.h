#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "sgf/game_tree.h"

// Where a record was not taken at its word. The notes are kept in a private property of the root, so that
// they are still shown for a stored or saved copy, and no correction is made twice.
namespace ponnuki {

enum class ReadingNote : std::uint8_t {
  StrayBracket,  // An unescaped "]" was read as part of a name or comment.
  FoxKomi,       // KM[0] in an even game became the usual komi.
  FoxResult,     // A margin in stones became one in points.
};

std::vector<ReadingNote> reading_notes(const GameTree& tree);
bool has_note(const GameTree& tree, ReadingNote note);
void set_note(GameTree& tree, ReadingNote note, bool applies = true);

// Its name in files, and for the page.
std::string_view note_code(ReadingNote note);

}  // namespace ponnuki
