#include "sgf/servers/gib.h"

#include <format>
#include <utility>

#include "sgf/servers/server_game.h"

namespace ponnuki {
namespace {

// The item of a list such as "GRLT:1,ZIPSU:110" that starts with `label`, without that label.
std::string_view gib_item(std::string_view list, std::string_view label) {
  while (!list.empty()) {
    const std::string_view item = take_field(list, ",");
    if (item.starts_with(label)) return item.substr(label.size());
  }
  return {};
}

// The terms of the game are in two lists, under different labels. Some files have only one of them.
struct GibLabels {
  std::string_view outcome;
  std::string_view margin;  // In tenths of a point, as is the komi.
  std::string_view komi;
  std::string_view bonus;
};

void read_gib_terms(ServerGame& game, std::string_view list, const GibLabels& labels) {
  const auto number = [&](std::string_view label) { return whole_number(gib_item(list, label)); };
  // A bonus ("dum") can stand in place of komi. Who gets it is not known, so the komi is then left unstated.
  if (const auto komi = number(labels.komi); komi && (*komi != 0 || number(labels.bonus).value_or(0) == 0))
    game.set_number("KM", *komi / 10.0);

  const int tenths = number(labels.margin).value_or(0);
  const std::string margin = tenths > 0 ? std::format("{}", tenths / 10.0) : "";
  // Each code is Black's win, and the next is White's.
  const int outcome = number(labels.outcome).value_or(-1);
  for (const auto& [code, how] : {std::pair<int, std::string_view>{0, margin}, {3, "R"}, {7, "T"}}) {
    if (outcome == code) game.set_winner(Colour::Black, how);
    if (outcome == code + 1) game.set_winner(Colour::White, how);
  }
}

// "name (rank)"
void read_gib_player(ServerGame& game, Colour colour, std::string_view text) {
  const std::size_t open = text.rfind('(');
  if (open == std::string_view::npos || open == 0 || !text.ends_with(')')) {
    game.set_player(colour, text, {});
  } else {
    game.set_player(colour, text.substr(0, open), text.substr(open + 1, text.size() - open - 2));
  }
}

void read_gib_header(ServerGame& game, std::string_view line) {
  if (!line.starts_with("\\[") || !line.ends_with("\\]")) return;
  std::string_view value = line.substr(2, line.size() - 4);
  const std::string_view name = take_field(value, "=");
  value = trim_blanks(value);
  if (name == "GAMEBLACKNAME") read_gib_player(game, Colour::Black, value);
  if (name == "GAMEWHITENAME") read_gib_player(game, Colour::White, value);
  if (name == "GAMENAME") game.set("GN", value);
  if (name == "GAMEPLACE") game.set("PC", value);
  if (name == "GAMECOMMENT") game.set("GC", value);
  if (name == "GAMEDATE") game.set_date(value);
  if (name == "GAMEINFOMAIN")
    read_gib_terms(game, value, {.outcome = "GRLT:", .margin = "ZIPSU:", .komi = "GONGJE:", .bonus = "DUM:"});
  if (name == "GAMETAG") {
    read_gib_terms(game, value, {.outcome = "W", .margin = "Z", .komi = "G", .bonus = "D"});
    game.set_date(gib_item(value, "C"));
  }
}

// "INI 0 1 HANDICAP", "STO 0 NUMBER COLOUR X Y", or the pass "SKI 0 NUMBER". Other lines change no stone.
ServerGame::Step read_gib_event(ServerGame& game, const TextLine& line) {
  std::string_view rest = line.text;
  const std::string_view event = take_word(rest);
  take_word(rest);
  take_word(rest);
  if (event == "INI") return game.place_handicap(take_word(rest), line);
  if (event == "SKI") return game.pass(game.to_move());
  if (event != "STO") return {};
  const std::string_view colour = take_word(rest);
  const int x = whole_number(take_word(rest)).value_or(-1);
  const int y = whole_number(take_word(rest)).value_or(-1);
  if (colour != "1" && colour != "2") return fault_on(line);
  return game.play(colour == "1" ? Colour::Black : Colour::White, x, y, line);
}

}  // namespace

bool has_gib_start(std::string_view text) {
  return TextLines(text).skip_past("\\HS").has_value();
}

std::expected<GameTree, SgfError> read_gib(std::string_view text) {
  ServerGame game;
  // The format names no rules. Tygem and eWeiqi play by these.
  game.set("RU", "Korean");
  TextLines lines(text);
  TextLine opening = lines.skip_past("\\HS").value_or(TextLine{});
  while (const auto line = lines.next()) {
    if (line->text == "\\GE") return std::move(game).finish();
    if (line->text == "\\GS") {
      opening = *line;
    } else if (opening.text != "\\GS") {
      read_gib_header(game, line->text);
    } else if (auto step = read_gib_event(game, *line); !step) {
      return std::unexpected(step.error());
    }
  }
  return fault_on(opening, SgfError::Kind::CutShort);
}

}  // namespace ponnuki
