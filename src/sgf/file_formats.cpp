#include "sgf/file_formats.h"

#include <utility>

#include "sgf/reader.h"
#include "sgf/servers/gib.h"
#include "sgf/servers/ngf.h"
#include "sgf/servers/text_lines.h"
#include "sgf/servers/ugf.h"

namespace ponnuki {
namespace {

// SGF escapes a backslash or bracket. If that is half of a character, no encoding could read the result.
std::string without_doubtful_characters(std::string text) {
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (static_cast<unsigned char>(text[at - 1]) >= 0x80 && (text[at] == '\\' || text[at] == ']'))
      text[at] = '?';
  }
  return text;
}

}  // namespace

FileFormat file_format(std::string_view content) {
  // A comment in SGF may quote anything.
  const std::string_view start = content.substr(0, find_sgf_game(content));
  if (has_gib_start(start)) return FileFormat::Gib;
  if (has_ugf_start(start)) return FileFormat::Ugf;
  return has_ngf_start(start) ? FileFormat::Ngf : FileFormat::Sgf;
}

std::string stated_encoding(std::string_view bytes) {
  const FileFormat format = file_format(bytes);
  if (format == FileFormat::Sgf) return declared_encoding(bytes);
  // An editor that saves the file as UTF-8 leaves its header as it was.
  if (bytes.starts_with(kByteOrderMark)) return "UTF-8";
  return format == FileFormat::Ugf ? ugf_encoding(bytes) : "";
}

std::expected<std::vector<GameTree>, SgfError> read_file_games(std::string_view text) {
  if (text.size() > kMaxSgfBytes)
    return std::unexpected(SgfError{.kind = SgfError::Kind::TooLarge, .line = 0, .found = {}});
  const auto alone = [](GameTree tree) { return std::vector{std::move(tree)}; };
  switch (file_format(text)) {
    case FileFormat::Sgf:
      return read_sgf(text);
    case FileFormat::Gib:
      return read_gib(text).transform(alone);
    case FileFormat::Ngf:
      return read_ngf(text).transform(alone);
    case FileFormat::Ugf:
      return read_ugf(text).transform(alone);
  }
  std::unreachable();
}

bool has_certain_moves(std::string_view bytes) {
  // The servers give each move a line of ASCII, and a line break is never half of a character.
  return file_format(bytes) != FileFormat::Sgf || is_readable_undecoded(bytes);
}

std::expected<std::vector<GameTree>, SgfError> read_undecoded_games(std::string_view bytes) {
  auto games = read_file_games(bytes);
  if (!games || file_format(bytes) == FileFormat::Sgf) return games;
  GameTree& tree = games->front();
  std::vector<Property> root(tree.properties(GameTree::kRoot).begin(),
                             tree.properties(GameTree::kRoot).end());
  for (Property& property : root) {
    for (std::string& value : property.values)
      value = escape_sgf_text(without_doubtful_characters(unescape_sgf_text(value)));
  }
  tree.set_properties(GameTree::kRoot, std::move(root));
  return games;
}

}  // namespace ponnuki
