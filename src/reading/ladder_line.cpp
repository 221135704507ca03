#include "reading/ladder_line.h"

#include <algorithm>
#include <tuple>

#include "rules/ladder.h"

namespace ponnuki {
namespace {

int liberties_up_to_three(const Position& position, Point stone) {
  return position.board().liberties<3>(stone).size();
}

LadderReader ladder_reader_for(const Position& position, Colour mover) {
  const Move ko = position.board().ko();
  return LadderReader(position.grid(), ko.colour == mover ? ko.point : Point::pass());
}

// What a chain in atari can legally try: running, then each capture of a neighbour.
std::vector<Point> atari_answers(const Position& position, Point stone) {
  const Colour owner = colour_of(position.grid()[stone]);
  std::vector<Point> answers{position.board().last_liberty(stone)};
  for (const Point capture : ReadingBoard(position.grid()).counter_captures(stone)) {
    if (capture != answers.front()) answers.push_back(capture);
  }
  std::erase_if(answers, [&](Point point) { return !position.is_legal({owner, point}); });
  return answers;
}

// The atari that keeps a ladder going: the one after which running gains the fewest liberties.
std::optional<Move> next_atari(const Position& position, Point stone) {
  const Colour owner = colour_of(position.grid()[stone]);
  std::optional<Move> tightest;
  int fewest = kMaxArea;
  for (const Point liberty : position.board().liberties<2>(stone)) {
    const Move atari{opponent(owner), liberty};
    if (!position.is_legal(atari)) continue;
    Board board = position.board();
    board.play(atari);
    if (!board.in_atari(stone)) continue;
    board.play({owner, board.last_liberty(stone)});
    const int gained = is_stone(board[stone]) ? board.liberties<8>(stone).size() : 0;
    if (gained < fewest) {
      fewest = gained;
      tightest = atari;
    }
  }
  return tightest;
}

}  // namespace

std::vector<Move> ladder_line(Position position, Point stone) {
  const Colour owner = colour_of(position.grid()[stone]);
  const Colour attacker = opponent(owner);
  std::vector<Move> line;
  const auto extend = [&](Move move) {
    line.push_back(move);
    return position.play(move).has_value();
  };
  while (liberties_up_to_three(position, stone) == 2 && std::ssize(line) < 2 * position.size().area()) {
    const auto attacks = ladder_reader_for(position, attacker).working_attacks(stone);
    if (attacks.empty() || !extend({attacker, attacks[0]}) || !position.board().in_atari(stone)) return {};
    const std::vector<Point> answers = atari_answers(position, stone);
    extend({owner, answers.empty() ? Point::pass() : answers.front()});
  }
  if (!position.board().in_atari(stone) || !extend({attacker, position.board().last_liberty(stone)}))
    return {};
  return line;
}

std::vector<Point> atari_escapes(const Position& position, Point stone) {
  const Colour owner = colour_of(position.grid()[stone]);
  std::vector<Point> escapes = atari_answers(position, stone);
  std::erase_if(escapes,
                [&](Point point) { return !ladder_line(position.after({owner, point}), stone).empty(); });
  return escapes;
}

std::vector<Move> broken_ladder_line(Position position, Point stone) {
  const Colour owner = colour_of(position.grid()[stone]);
  std::vector<Move> line;
  const auto extend = [&](Move move) {
    line.push_back(move);
    std::ignore = position.play(move);
  };
  while (std::ssize(line) < 2 * position.size().area()) {
    const std::vector<Point> escapes = atari_escapes(position, stone);
    if (escapes.empty()) break;
    const bool runs = escapes.front() == position.board().last_liberty(stone);
    extend({owner, escapes.front()});
    const auto atari =
        runs && liberties_up_to_three(position, stone) == 2 ? next_atari(position, stone) : std::nullopt;
    if (!atari) return line;
    extend(*atari);
  }
  return {};
}

}  // namespace ponnuki
