#include "reading/ladder_line.h"

#include <algorithm>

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

// The chain's escape from atari, against the ataris that keep it running longest. `budget` counts the runs
// that may still be read, and `position` is left as it was.
std::vector<Move> longest_escape(Position& position, Point stone, int& budget) {
  const std::vector<Point> escapes = atari_escapes(position, stone);
  if (escapes.empty() || --budget < 0) return {};
  const Move escape{colour_of(position.grid()[stone]), escapes.front()};
  std::vector<Move> longest{escape};
  if (escape.point != position.board().last_liberty(stone)) return longest;
  position.play(escape).value();
  if (liberties_up_to_three(position, stone) == 2) {
    for (const Point liberty : position.board().liberties<2>(stone)) {
      const Move atari{opponent(escape.colour), liberty};
      if (!position.play(atari)) continue;
      const bool chases = position.board().in_atari(stone) && !position.board().in_atari(liberty);
      const std::vector<Move> rest = chases ? longest_escape(position, stone, budget) : std::vector<Move>();
      position.undo();
      if (rest.empty() || rest.size() + 2 <= longest.size()) continue;
      longest = {escape, atari};
      longest.insert(longest.end(), rest.begin(), rest.end());
    }
  }
  position.undo();
  return longest;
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
  int budget = position.size().area();
  return longest_escape(position, stone, budget);
}

}  // namespace ponnuki
