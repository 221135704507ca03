#pragma once

#include <expected>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "sgf/record.h"

namespace ponnuki {

// One game of a file, with what it takes to write the whole file back as SGF.
struct RecordFile {
  Record record;
  // The other games of a collection, as SGF.
  std::string games_before;
  std::string games_after;
  int game_count = 1;
  // False when names and comments are still the file's own bytes, in an encoding we do not know.
  bool decoded = true;
  // What the user should hear although the file opened.
  std::vector<std::string> warnings;
};

// An empty `encoding` stands for the one that the file states, or else UTF-8. Games count from 1.
// Of a zip archive, only the file that holds the game is kept.
// `assumed_rules` are given to a record that names none that we know.
std::expected<RecordFile, std::string> open_record_file(const std::filesystem::path& path,
                                                        const std::string& encoding, int game = 1,
                                                        const std::optional<Rules>& assumed_rules = {});

// Every game of a file or a zip archive, for their stones alone. It fails if any one does not open.
std::expected<std::vector<Record>, std::string> open_all_records(const std::filesystem::path& path,
                                                                 const std::string& encoding);

// Writes the whole collection. One that could not be opened again is refused, and `path` stays as it was.
std::expected<void, std::string> write_record_file(const std::filesystem::path& path, const RecordFile& file);

}  // namespace ponnuki
