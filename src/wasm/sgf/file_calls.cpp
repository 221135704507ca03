// Reading a file that the player opens. The page decodes its bytes.

#include <emscripten/bind.h>

#include "binding.h"
#include "record_view.h"
#include "sgf/reader.h"
#include "sgf/writer.h"

namespace ponnuki {
namespace {

Json read_games(const JsonReader& in) {
  auto trees = read_sgf(in["text"].text(std::string::npos));
  if (!trees) return {{"error", sgf_error_view(trees.error())}};
  const auto most = static_cast<std::size_t>(in["mostGames"].integer(1, kMaxSgfGames));
  if (trees->size() > most) {
    Json error = sgf_error_view({.kind = SgfError::Kind::TooManyGames});
    error["limit"] = most;
    return {{"error", error}};
  }
  Json games = Json::array();
  for (GameTree& tree : *trees) {
    const auto record = Record::open(std::move(tree));
    if (record) {
      games.push_back({{"sgf", write_sgf(record->tree())}, {"summary", summary_view(*record)}});
    } else {
      games.push_back({{"error", sgf_error_view(record.error())}});
    }
  }
  return {{"games", games}};
}

std::string encoding_of_bytes(const std::string& bytes) {
  return declared_encoding(bytes);
}

bool are_bytes_readable(const std::string& bytes) {
  return is_readable_undecoded(bytes);
}

}  // namespace

EMSCRIPTEN_BINDINGS(file_calls) {
  expose("maxBytes", [](const JsonReader& /*in*/) -> Json { return kMaxSgfBytes; });
  expose("readGames", read_games);
  emscripten::function("declaredEncoding", &encoding_of_bytes);
  emscripten::function("isReadableUndecoded", &are_bytes_readable);
}

}  // namespace ponnuki
