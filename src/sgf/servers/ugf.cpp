#include "sgf/servers/ugf.h"

#include <format>
#include <initializer_list>
#include <utility>

#include "sgf/servers/server_game.h"
#include "sgf/sgf_values.h"

namespace ponnuki {
namespace {

bool is_ugf_section(std::string_view line) {
  return line.starts_with('[') && line.ends_with(']');
}

// The header's line for `name`, with only the value as its text. Empty, with number 0, when there is none.
TextLine ugf_field(std::string_view text, std::string_view name) {
  TextLines lines(text);
  lines.skip_past("[Header]");
  for (auto line = lines.next(); line && !is_ugf_section(line->text); line = lines.next()) {
    if (equals_ignoring_case(take_field(line->text, "="), name))
      return {.text = trim_blanks(line->text), .number = line->number};
  }
  return {};
}

std::string_view ugf_meaning(std::string_view code,
                             std::initializer_list<std::pair<std::string_view, std::string_view>> meanings,
                             std::string_view otherwise = {}) {
  for (const auto& [known, meaning] : meanings) {
    if (equals_ignoring_case(code, known)) return meaning;
  }
  return otherwise;
}

// "B,7.50", or "W,C" for a resignation (chuoshi).
void read_ugf_result(ServerGame& game, std::string_view text) {
  const std::string_view winner = take_field(text, ",");
  const std::string_view code = take_field(text, ",");
  if (winner == "D") game.set("RE", "0");
  if (winner != "B" && winner != "W") return;
  std::string how(ugf_meaning(code, {{"C", "R"}, {"T", "T"}, {"F", "F"}}));
  if (const double margin = parse_sgf_number(code).value_or(0); margin > 0) how = std::format("{}", margin);
  game.set_winner(winner == "B" ? Colour::Black : Colour::White, how);
}

ServerGame::Step read_ugf_header(ServerGame& game, std::string_view text) {
  const auto value = [&](std::string_view name) { return ugf_field(text, name).text; };
  for (const auto& [colour, field] : {std::pair{Colour::Black, "PlayerB"}, {Colour::White, "PlayerW"}}) {
    std::string_view player = value(field);
    const std::string_view name = take_field(player, ",");
    game.set_player(colour, name, take_field(player, ","));
  }
  const std::string_view title = value("Title");  // Its unused parts leave commas at the end.
  game.set("GN", title.substr(0, title.find_last_not_of(',') + 1));
  game.set("PC", value("Place"));
  game.set("CP", value("Copyright"));
  game.set("GC", value("Comment"));
  game.set_date(value("Date"));
  const std::string_view rules = value("Rule");
  game.set("RU", ugf_meaning(rules, {{"JPN", "Japanese"}, {"CHN", "Chinese"}}, rules));
  read_ugf_result(game, value("Winner"));

  std::string_view terms = value("Hdcp");  // "STONES,KOMI". The stones themselves are among the moves.
  if (const int stones = whole_number(take_field(terms, ",")).value_or(0); stones >= 2)
    game.set_number("HA", stones);
  if (const auto komi = parse_sgf_number(take_field(terms, ","))) game.set_number("KM", *komi);

  const TextLine size = ugf_field(text, "Size");
  return size.text.empty() ? ServerGame::Step() : game.set_size(size.text, size);
}

// "QP,B1,NUMBER,SECONDS". Number 0 is a stone of the set-up, and a column of Y or Z a pass.
ServerGame::Step read_ugf_move(ServerGame& game, const TextLine& line, bool rows_go_up) {
  if (line.text.empty()) return {};
  std::string_view rest = line.text;
  const std::string_view point = take_field(rest, ",");
  const std::string_view player = take_field(rest, ",");
  const auto number = whole_number(take_field(rest, ","));
  if (player == "MK") return {};  // A mark.
  if (point.size() != 2 || !number || !(player.starts_with('B') || player.starts_with('W')))
    return fault_on(line);
  const Colour colour = player.starts_with('B') ? Colour::Black : Colour::White;
  const int x = point[0] - 'A';
  const int row = point[1] - 'A';
  const int y = rows_go_up ? game.size().height - 1 - row : row;
  if ((point[0] == 'Y' || point[0] == 'Z') && !game.size().contains(x, y)) return game.pass(colour);
  return *number == 0 && !game.has_moves() ? game.add_stone(colour, x, y, line)
                                           : game.play(colour, x, y, line);
}

}  // namespace

bool has_ugf_start(std::string_view text) {
  return ugf_field(text, "Ver").text.starts_with("UGF") || ugf_field(text, "Hdcp").number > 0;
}

std::string ugf_encoding(std::string_view bytes) {
  return std::string(ugf_meaning(ugf_field(bytes, "Lang").text, {{"SJIS", "Shift_JIS"},
                                                                 {"Shift_JIS", "Shift_JIS"},
                                                                 {"EUC-JP", "EUC-JP"},
                                                                 {"EUC-KR", "EUC-KR"},
                                                                 {"GB2312", "GB2312"},
                                                                 {"GBK", "GBK"},
                                                                 {"BIG5", "Big5"}}));
}

std::expected<GameTree, SgfError> read_ugf(std::string_view text) {
  TextLines lines(text);
  const TextLine header = lines.skip_past("[Header]").value_or(TextLine{});
  if (!lines.skip_past("[Data]")) return fault_on(header, SgfError::Kind::CutShort);
  const bool rows_go_up = equals_ignoring_case(ugf_field(text, "CoordinateType").text, "IGS");
  ServerGame game;
  auto step = read_ugf_header(game, text);
  for (auto line = lines.next(); step && line && !is_ugf_section(line->text); line = lines.next())
    step = read_ugf_move(game, *line, rows_go_up);
  if (!step) return std::unexpected(step.error());
  return std::move(game).finish();
}

}  // namespace ponnuki
