#include "cli/record_file.h"

#include <format>
#include <utility>

#include "cli/decoding.h"
#include "cli/output_file.h"
#include "cli/system.h"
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

}  // namespace

std::expected<RecordFile, std::string> open_record_file(const std::filesystem::path& path,
                                                        const std::string& encoding, int game) {
  const auto about_file = [&](std::string_view text) { return std::format("{}: {}", path.string(), text); };
  const auto failure = [&](std::string_view cause) { return std::unexpected(about_file(cause)); };
  const auto bytes = read_file(path, kMaxSgfBytes);
  if (!bytes) return std::unexpected(bytes.error());

  const std::string declared = stated_encoding(*bytes);
  const std::string used = !encoding.empty() ? encoding : !declared.empty() ? declared : "UTF-8";
  const auto text = decode(*bytes, used);
  // Undecoded bytes may stand in for the text, but not when the user named the encoding.
  if (!text && (!encoding.empty() || !has_certain_moves(*bytes)))
    return failure(ask_for_encoding(text.error(), used));

  auto games = text ? read_file_games(*text) : read_undecoded_games(*bytes);
  if (!games) {
    std::string cause = describe(games.error());
    if (games.error().kind == SgfError::Kind::NoGame && !bytes->empty())
      cause += std::format(" (read as {}; --encoding names another)", used);
    // Its own bytes were within the limit, or they would not have been read.
    if (games.error().kind == SgfError::Kind::TooLarge) cause += " once it is converted to UTF-8";
    return failure(cause);
  }
  const int count = static_cast<int>(games->size());
  if (game > count) return failure(std::format("there is no game {}: the file holds {}", game, count));
  auto record = Record::open(std::move((*games)[game - 1]));
  if (!record) return failure(describe(record.error()));

  RecordFile file{.record = *std::move(record), .game_count = count, .decoded = text.has_value()};
  for (int number = 1; number <= count; ++number) {
    if (number == game) continue;
    GameTree& other = (*games)[number - 1];
    if (text) other.set_text(GameTree::kRoot, "CA", "UTF-8");
    (number < game ? file.games_before : file.games_after) += write_sgf(other);
  }
  if (!text) {
    file.record.tree().set_text(GameTree::kRoot, "CA", declared);
    file.warnings.push_back(about_file("the moves were read, but " + ask_for_encoding(text.error(), used)));
  }
  if (!file.record.stated_komi()) {
    file.warnings.push_back(about_file(
        std::format("the record gives no komi that can be read, so {} is assumed", file.record.komi())));
  }
  for (const ReadingNote note : reading_notes(file.record.tree()))
    file.warnings.push_back(about_file(note_text(note, file.record)));
  return file;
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
