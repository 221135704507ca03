#pragma once

#include <expected>
#include <string>
#include <string_view>
#include <vector>

#include "problems/theme.h"

// The problems that come with Ponnuki, and their text form. docs/problems.md describes the files.
namespace ponnuki {

struct CatalogueEntry {
  // problem_id() of the position.
  std::string id;
  Theme theme = Theme::Capture;
  int rating = 0;
  // Black is to move, and there is no ko to wait for.
  Problem problem{.grid = Grid(Size::square(kMinSide))};
  // Every first move that achieves goal_of(theme).
  std::vector<Point> answers;
  // A first move that looks right and fails.
  Point tempting;
};

// Reads one line, without its line break. A failure names the field.
std::expected<CatalogueEntry, std::string> read_entry(std::string_view line);
std::string write_entry(const CatalogueEntry& entry);

// Reads every line of a part, or of several parts joined. A failure names the line.
std::expected<std::vector<CatalogueEntry>, std::string> read_entries(std::string_view text);

// Reads only the line that has `id`.
std::expected<CatalogueEntry, std::string> find_entry(std::string_view text, std::string_view id);

// At most `count` of them, drawn at random.
std::vector<CatalogueEntry> sample_of(std::vector<CatalogueEntry> entries, int count, std::uint64_t seed);

// The start of an entry's line, which is all that the index holds: its id, theme and rating.
std::string index_line(const CatalogueEntry& entry);

}  // namespace ponnuki
