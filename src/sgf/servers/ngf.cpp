#include "sgf/servers/ngf.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <utility>
#include <vector>

#include "sgf/servers/server_game.h"
#include "sgf/sgf_values.h"

namespace ponnuki {
namespace {

// The first move must come within this many lines: a header's 12, with room for text pasted above it.
constexpr std::size_t kMostNgfHeaderLines = 64;

// "PM", the move's number as two letters, its colour, its column and row, and those two again in reverse.
bool is_ngf_move(std::string_view line) {
  return line.size() >= 7 && line.size() <= 9 && line.starts_with("PM") &&
         (line[4] == 'B' || line[4] == 'W') &&
         std::ranges::all_of(line.substr(5), [](char c) { return c >= 'A' && c <= 'Z'; });
}

struct NgfHeader {
  TextLine title, size, white, black, place, handicap, komi, date, result;
};

// Older files start each line of the header with "GI", and have another order.
std::optional<NgfHeader> find_ngf_header(TextLines& lines) {
  std::vector<TextLine> above(1);  // Stands for an empty title that was trimmed away.
  for (TextLines ahead = lines;; lines = ahead) {
    const auto line = ahead.next();
    if (!line || above.size() > kMostNgfHeaderLines) return std::nullopt;
    if (is_ngf_move(line->text)) break;
    above.push_back(*line);
  }
  for (std::size_t top = 0; top < above.size(); ++top) {
    const auto at = [&](std::size_t n) { return top + n < above.size() ? above[top + n] : TextLine{}; };
    const auto old = [&](std::size_t n) {
      return TextLine{.text = at(n).text.starts_with("GI") ? trim_blanks(at(n).text.substr(2)) : "",
                      .number = at(n).number};
    };
    if (whole_number(at(1).text) && whole_number(at(5).text) && !whole_number(at(2).text))
      return NgfHeader{at(0), at(1), at(2), at(3), at(4), at(5), at(7), at(8), at(10)};
    if (at(0).text.starts_with("GI") && whole_number(old(6).text) && whole_number(old(7).text))
      return NgfHeader{old(0), old(6), old(1), old(2), {}, old(7), old(9), old(5), {}};
  }
  return std::nullopt;
}

// "name   rank"
void read_ngf_player(ServerGame& game, Colour colour, std::string_view text) {
  const std::size_t gap = std::min(text.find_last_of(" \t"), text.size());
  game.set_player(colour, text.substr(0, gap), text.substr(gap));
}

// "White wins by resign!", "Black loses on time!", "Black wins by 0.5!". Other wording is kept as it is.
void read_ngf_result(ServerGame& game, std::string_view text) {
  game.set("RE", text);
  const std::string_view side = take_word(text);
  const std::string_view verb = take_word(text);
  const bool is_black = equals_ignoring_case(side, "black");
  const bool wins = verb.starts_with("win");
  if (!(is_black || equals_ignoring_case(side, "white")) || !(wins || verb.starts_with("los"))) return;
  const auto margin = parse_sgf_number(text.substr(std::min(text.find_first_of("0123456789"), text.size())));
  std::string how = margin ? std::format("{}", *margin) : "";
  if (text.contains("resign")) how = "R";
  if (text.contains("time")) how = "T";
  game.set_winner(is_black == wins ? Colour::Black : Colour::White, how);
}

ServerGame::Step read_ngf_header(ServerGame& game, const NgfHeader& header) {
  if (auto step = game.set_size(header.size.text, header.size); !step) return step;
  game.set("GN", header.title.text);
  game.set("PC", header.place.text);
  read_ngf_player(game, Colour::Black, header.black.text);
  read_ngf_player(game, Colour::White, header.white.text);
  game.set_date(header.date.text);
  read_ngf_result(game, header.result.text);
  if (const auto komi = parse_sgf_number(header.komi.text)) {
    // The half point of an even game's komi is left out.
    const bool lacks_half = whole_number(header.handicap.text) == 0 && *komi == std::floor(*komi);
    game.set_number("KM", lacks_half ? *komi + 0.5 : *komi);
  }
  return game.place_handicap(header.handicap.text, header.handicap);
}

ServerGame::Step read_ngf_move(ServerGame& game, const TextLine& line) {
  if (!line.text.starts_with("PM")) return {};
  if (!is_ngf_move(line.text)) return fault_on(line);
  const Colour colour = line.text[4] == 'B' ? Colour::Black : Colour::White;
  const int x = line.text[5] - 'B';
  const int y = line.text[6] - 'B';
  const bool is_pass = !game.size().contains(x, 0) && !game.size().contains(0, y);
  return is_pass ? game.pass(colour) : game.play(colour, x, y, line);
}

}  // namespace

bool has_ngf_start(std::string_view text) {
  TextLines lines(text);
  return find_ngf_header(lines).has_value();
}

std::expected<GameTree, SgfError> read_ngf(std::string_view text) {
  TextLines lines(text);
  const auto header = find_ngf_header(lines);
  if (!header) return std::unexpected(SgfError{});
  ServerGame game;
  // The format names no rules. Cyberoro plays by these.
  game.set("RU", "Korean");
  auto step = read_ngf_header(game, *header);
  for (auto line = lines.next(); line && step; line = lines.next()) step = read_ngf_move(game, *line);
  if (!step) return std::unexpected(step.error());
  return std::move(game).finish();
}

}  // namespace ponnuki
