// Whole records that come from a file: SGF or a server's format, whose bytes the page decodes, or a backup.

#include <emscripten/bind.h>

#include "binding.h"
#include "record_view.h"
#include "sgf/file_formats.h"
#include "sgf/merge.h"
#include "sgf/problem_file.h"
#include "sgf/writer.h"

namespace ponnuki {
namespace {

constexpr auto kLikenessCodes = std::to_array<std::string_view>({"none", "position", "problem"});

Json game_view(GameTree tree) {
  const auto record = Record::open(std::move(tree));
  if (!record) return {{"error", sgf_error_view(record.error())}};
  const auto sgf = if_readable(write_sgf(record->tree()));
  if (!sgf) return {{"error", sgf_error_view(sgf.error())}};
  return {{"sgf", *sgf},
          {"summary", summary_view(*record)},
          {"likeness", choice_json(problem_likeness(*record), kLikenessCodes)}};
}

Json read_games(const JsonReader& in) {
  auto trees = read_file_games(in["text"].text(std::string::npos));
  if (!trees) return {{"error", sgf_error_view(trees.error())}};
  const auto most = static_cast<std::size_t>(in["mostGames"].integer(1, kMaxSgfGames));
  if (trees->size() > most) {
    Json error = sgf_error_view({.kind = SgfError::Kind::TooManyGames});
    error["limit"] = most;
    return {{"error", error}};
  }
  Json games = Json::array();
  for (GameTree& tree : *trees) games.push_back(game_view(std::move(tree)));
  return {{"games", games}};
}

Json is_book(const JsonReader& in) {
  std::vector<ProblemLikeness> games;
  for (const JsonReader& game : in["games"].items(kMaxSgfGames))
    games.push_back(game.choice<ProblemLikeness>(kLikenessCodes));
  return is_problem_book(games);
}

// Null whenever the two cannot become one record, so that the caller keeps both.
Json merge_copies(const JsonReader& in) {
  auto own = Record::read(in["own"].text(std::string::npos));
  const auto other = Record::read(in["other"].text(std::string::npos));
  if (!own || !other) return {};
  const auto merged = merge_records(*std::move(own), *other);
  if (!merged) return {};
  const auto sgf = if_readable(write_sgf(merged->tree()));
  return sgf ? Json{{"sgf", *sgf}} : Json();
}

std::string encoding_of_bytes(const std::string& bytes) {
  return stated_encoding(bytes);
}

bool are_bytes_readable(const std::string& bytes) {
  return has_certain_moves(bytes);
}

}  // namespace

EMSCRIPTEN_BINDINGS(file_calls) {
  expose("maxBytes", [](const JsonReader& /*in*/) -> Json { return kMaxSgfBytes; });
  expose("readGames", read_games);
  expose("isProblemBook", is_book);
  expose("mergeRecords", merge_copies);
  emscripten::function("declaredEncoding", &encoding_of_bytes);
  emscripten::function("isReadableUndecoded", &are_bytes_readable);
}

}  // namespace ponnuki
