#include "cli/record_file.h"

#include <format>
#include <utility>

#include "cli/archive.h"
#include "cli/decoding.h"
#include "cli/notation.h"
#include "cli/output_file.h"
#include "cli/system.h"
#include "rules/rule_names.h"
#include "sgf/file_formats.h"
#include "sgf/reading_notes.h"
#include "sgf/writer.h"

namespace ponnuki {
namespace {

std::string ask_for_encoding(DecodingFault fault, std::string_view encoding) {
  return std::format(
      "{} {}: name the file's encoding with --encoding, such as Shift_JIS, GBK, EUC-KR, Big5, windows-1252 "
      "or UTF-16",
      fault == DecodingFault::UnknownEncoding ? "there is no encoding called" : "the text is not valid",
      encoding);
}

std::string note_text(ReadingNote note, const Record& record) {
  switch (note) {
    case ReadingNote::StrayBracket:
      return "an unescaped \"]\" was read as part of a name or comment";
    case ReadingNote::FoxKomi:
      return std::format("Fox wrote no komi for this even game, so {} is assumed", record.komi());
    case ReadingNote::FoxResult:
      return "Fox wrote the result in stones, and it is given here in points";
  }
  std::unreachable();
}

struct FileGames {
  std::vector<GameTree> trees;
  // Why names and comments are still the file's own bytes; empty when they were decoded.
  std::string decoding_fault;
};

std::expected<FileGames, std::string> decode_games(std::string_view bytes, const std::string& encoding) {
  const std::string stated = stated_encoding(bytes);
  const std::string used = !encoding.empty() ? encoding : !stated.empty() ? stated : "UTF-8";
  const auto text = decode(bytes, used);
  const std::string fault = text ? "" : ask_for_encoding(text.error(), used);
  // Undecoded bytes may stand in for the text, but not when the user named the encoding.
  if (!text && (!encoding.empty() || !has_certain_moves(bytes))) return std::unexpected(fault);

  auto games = text ? read_file_games(*text) : read_undecoded_games(bytes);
  if (games) return FileGames{.trees = *std::move(games), .decoding_fault = fault};
  std::string cause = describe(games.error());
  if (games.error().kind == SgfError::Kind::NoGame && !bytes.empty())
    cause += std::format(" (read as {}; --encoding names another)", used);
  // Its own bytes were within the limit, or they would not have been read.
  if (games.error().kind == SgfError::Kind::TooLarge) cause += " once it is converted to UTF-8";
  return std::unexpected(cause);
}

std::expected<RecordFile, std::string> open_game(const std::string& name, std::string_view bytes,
                                                 const std::string& encoding, int game,
                                                 const std::optional<Rules>& assumed_rules) {
  const auto about_file = [&](std::string_view text) { return std::format("{}: {}", name, text); };
  const auto failure = [&](std::string_view cause) { return std::unexpected(about_file(cause)); };
  auto games = decode_games(bytes, encoding);
  if (!games) return failure(games.error());
  const int count = static_cast<int>(games->trees.size());
  if (game > count) return failure(std::format("there is no game {}: the file holds {}", game, count));
  auto record = Record::open(std::move(games->trees[game - 1]));
  if (!record) return failure(describe(record.error()));

  RecordFile file{
      .record = *std::move(record), .game_count = count, .decoded = games->decoding_fault.empty()};
  for (int number = 1; number <= count; ++number) {
    if (number == game) continue;
    GameTree& other = games->trees[number - 1];
    if (file.decoded) other.set_text(GameTree::kRoot, "CA", "UTF-8");
    (number < game ? file.games_before : file.games_after) += write_sgf(other);
  }
  if (!file.decoded) {
    file.record.tree().set_text(GameTree::kRoot, "CA", stated_encoding(bytes));
    file.warnings.push_back(about_file("the moves were read, but " + games->decoding_fault));
  }
  if (assumed_rules && !file.record.stated_rules()) {
    if (const std::string unknown = file.record.unknown_rules(); !unknown.empty()) {
      file.warnings.push_back(about_file(std::format("the rules {} are not known, so {} is assumed",
                                                     in_quotes(unknown), rules_name(*assumed_rules))));
    }
    if (*assumed_rules != file.record.rules()) file.record.set_rules(*assumed_rules);
  }
  if (!file.record.stated_komi()) {
    file.warnings.push_back(about_file(
        std::format("the record gives no komi that can be read, so {} is assumed", file.record.komi())));
  }
  for (const ReadingNote note : reading_notes(file.record.tree()))
    file.warnings.push_back(about_file(note_text(note, file.record)));
  return file;
}

// Games are numbered through all the files. One that does not open counts as a game, and spoils no other.
std::expected<RecordFile, std::string> open_archived_game(const std::string& name, std::string_view zip,
                                                          const std::string& encoding, int game,
                                                          const std::optional<Rules>& assumed_rules) {
  const auto files = unpack_records(zip);
  if (!files) return std::unexpected(std::format("{}: {}", name, files.error()));
  int count = 0;
  const ArchivedFile* holder = nullptr;
  int game_in_holder = 0;
  for (const ArchivedFile& file : *files) {
    if (count < game) {
      holder = &file;
      game_in_holder = game - count;
    }
    const auto games = decode_games(file.bytes, encoding);
    count += games ? static_cast<int>(games->trees.size()) : 1;
  }
  if (holder == nullptr || game > count)
    return std::unexpected(std::format("{}: there is no game {}: the archive holds {}", name, game, count));
  auto opened = open_game(name + ": " + holder->name, holder->bytes, encoding, game_in_holder, assumed_rules);
  if (opened) opened->game_count = count;
  return opened;
}

}  // namespace

std::expected<RecordFile, std::string> open_record_file(const std::filesystem::path& path,
                                                        const std::string& encoding, int game,
                                                        const std::optional<Rules>& assumed_rules) {
  const auto bytes = read_file(path, kMaxSgfBytes);
  if (!bytes) return std::unexpected(bytes.error());
  return (is_zip(*bytes) ? open_archived_game : open_game)(path.string(), *bytes, encoding, game,
                                                           assumed_rules);
}

std::expected<std::vector<Record>, std::string> open_all_records(const std::filesystem::path& path,
                                                                 const std::string& encoding) {
  const auto bytes = read_file(path, kMaxSgfBytes);
  if (!bytes) return std::unexpected(bytes.error());
  const auto files = is_zip(*bytes) ? unpack_records(*bytes) : std::vector<ArchivedFile>{{.bytes = *bytes}};
  if (!files) return std::unexpected(std::format("{}: {}", path.string(), files.error()));
  std::vector<Record> records;
  for (const ArchivedFile& file : *files) {
    const std::string name = file.name.empty() ? path.string() : path.string() + ": " + file.name;
    auto games = decode_games(file.bytes, encoding);
    if (!games) return std::unexpected(std::format("{}: {}", name, games.error()));
    for (GameTree& tree : games->trees) {
      auto record = Record::open(std::move(tree));
      if (!record)
        return std::unexpected(
            std::format("{}: game {}: {}", name, records.size() + 1, describe(record.error())));
      records.push_back(*std::move(record));
    }
  }
  return records;
}

std::expected<void, std::string> write_record_file(const std::filesystem::path& path,
                                                   const RecordFile& file) {
  const auto sgf = if_readable(file.games_before + write_sgf(file.record.tree()) + file.games_after);
  if (!sgf) {
    return std::unexpected(std::format("cannot write {}, since it would not open again: {}", path.string(),
                                       describe(sgf.error())));
  }
  return write_file(path, *sgf);
}

}  // namespace ponnuki
