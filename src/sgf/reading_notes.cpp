#include "sgf/reading_notes.h"

#include <algorithm>
#include <array>
#include <utility>

namespace ponnuki {
namespace {

constexpr std::string_view kNotesProperty = "PK";
constexpr auto kNoteCodes = std::to_array<std::string_view>({"strayBracket", "foxKomi", "foxResult"});

}  // namespace

std::vector<ReadingNote> reading_notes(const GameTree& tree) {
  std::vector<ReadingNote> notes;
  for (std::size_t index = 0; index < kNoteCodes.size(); ++index) {
    if (const auto note = static_cast<ReadingNote>(index); has_note(tree, note)) notes.push_back(note);
  }
  return notes;
}

bool has_note(const GameTree& tree, ReadingNote note) {
  return std::ranges::contains(tree.values(GameTree::kRoot, kNotesProperty), note_code(note));
}

void set_note(GameTree& tree, ReadingNote note, bool applies) {
  if (has_note(tree, note) == applies) return;
  const auto present = tree.values(GameTree::kRoot, kNotesProperty);
  std::vector<std::string> codes(present.begin(), present.end());
  std::erase(codes, note_code(note));
  if (applies) codes.emplace_back(note_code(note));
  tree.set_values(GameTree::kRoot, kNotesProperty, std::move(codes));
}

std::string_view note_code(ReadingNote note) {
  return kNoteCodes[std::to_underlying(note)];
}

}  // namespace ponnuki
