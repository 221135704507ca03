#include "search/playout.h"
#include "rules/nakade.h"

namespace ponnuki {
namespace {

// How often a playout looks for each kind of answer to the last move. Each is below 100, so that no position
// is always misread in the same way. These and the next were chosen by judgement, and checked by Hard's
// matches in docs/opponents.md.
constexpr int kAnswerAtariPercent = 92;
constexpr int kTwoLibertiesPercent = 60;
constexpr int kEyeShapePercent = 80;
constexpr int kShapePercent = 90;
// How often a self-atari that makes a killing shape is played as soon as it is found. Otherwise it waits
// until no other move is left.
constexpr int kEarlySacrificePercent = 25;

}  // namespace

Point Playout::choose(Colour colour, Point last) {
  Point answer;
  if (style_ == PlayoutStyle::Tactical && !last.is_pass()) {
    if (random_.percent(kAnswerAtariPercent)) answer = answer_atari(colour, last);
    if (answer.is_pass() && random_.percent(kTwoLibertiesPercent))
      answer = answer_two_liberties(colour, last);
    if (answer.is_pass() && random_.percent(kEyeShapePercent)) answer = answer_eye_shape(colour, last);
    if (answer.is_pass() && random_.percent(kShapePercent)) answer = answer_shape(colour, last);
  }
  return answer.is_pass() ? any_move(colour) : answer;
}

void Playout::add_counter_captures(Colour colour, Point stone, Options& options) const {
  board_.for_each_stone(stone, [&](Point own) {
    for (const Point near : own.neighbours()) {
      if (board_[near] != stone_of(opponent(colour)) || !board_.in_atari(near)) continue;
      const Move capture{colour, board_.last_liberty(near)};
      if (capture != board_.ko()) options.add(capture.point);
    }
  });
}

// Whether the stone ends up with three liberties or more, captures aside.
bool Playout::gains_liberties(Move move) const {
  PointList<4> found;
  found.add(move.point);
  for (const Point near : move.point.neighbours()) {
    if (board_[near] == Cell::Empty) found.add(near);
  }
  for (const Point near : move.point.neighbours()) {
    if (!found.full() && board_[near] == stone_of(move.colour)) board_.collect_liberties(near, found);
  }
  return found.full();
}

Point Playout::answer_atari(Colour colour, Point last) {
  Options options;
  if (board_.in_atari(last) && Move{colour, board_.last_liberty(last)} != board_.ko()) {
    options.add(board_.last_liberty(last));
  }
  for (const Point near : last.neighbours()) {
    if (board_[near] != stone_of(colour) || !board_.in_atari(near)) continue;
    add_counter_captures(colour, near, options);
    const Move extension{colour, board_.last_liberty(near)};
    const bool crawls_along_edge =
        board_.grid().touches(extension.point, Cell::Edge) && !gains_liberties(extension);
    if (!crawls_along_edge && is_sound(extension)) options.add(extension.point);
  }
  return one_of(options);
}

Point Playout::answer_two_liberties(Colour colour, Point last) {
  Options options;
  PointList<5> examined;
  const auto examine = [&](Point stone) {
    // A quick way to skip most chains that have more than two liberties.
    if (board_.liberty_contacts(stone) > 6 || examined.contains(board_.head(stone))) return;
    examined.add(board_.head(stone));
    const auto liberties = board_.liberties<3>(stone);
    if (liberties.size() != 2) return;
    const Colour owner = colour_of(board_[stone]);
    if (owner == colour) add_counter_captures(colour, stone, options);
    // The liberty by which a chain gets out is the key point for both sides.
    const std::array<bool, 2> exits{gains_liberties({owner, liberties[0]}),
                                    gains_liberties({owner, liberties[1]})};
    for (int i = 0; i < 2; ++i) {
      const bool has_other_exit = exits[1 - i] && distance(liberties[0], liberties[1]) > 1;
      if (exits[i] && !has_other_exit && is_sound({colour, liberties[i]})) options.add(liberties[i]);
    }
  };
  examine(last);
  for (const Point near : last.neighbours()) {
    if (board_[near] == stone_of(colour)) examine(near);
  }
  return one_of(options);
}

Point Playout::answer_eye_shape(Colour colour, Point last) {
  const Grid& grid = board_.grid();
  for (const Point near : last.neighbours()) {
    if (grid[near] != Cell::Empty || grid.count_neighbours(near, Cell::Empty) > 2 ||
        grid.touches(near, stone_of(colour)))
      continue;
    const Point vital = vital_point(grid, near);
    if (!vital.is_pass()) return vital;
  }
  return Point::pass();
}

Point Playout::answer_shape(Colour colour, Point last) {
  Options options;
  for (const auto& ring : {last.neighbours(), last.diagonals()}) {
    for (const Point near : ring) {
      if (board_[near] == Cell::Empty && shapes_.is_urgent(board_.grid(), near) && is_sound({colour, near})) {
        options.add(near);
      }
    }
  }
  return one_of(options);
}

Point Playout::any_move(Colour colour) {
  const auto empties = board_.empty_points();
  const int count = static_cast<int>(empties.size());
  Point sacrifice;
  int slot = random_.below(count);
  for (int tried = 0; tried < count; ++tried, slot = slot + 1 == count ? 0 : slot + 1) {
    const Move move{colour, empties[slot]};
    if (board_.grid().is_eye(move.point, colour) || !board_.allows(move)) continue;
    if (style_ == PlayoutStyle::Uniform || !board_.is_self_atari(move) ||
        board_.stones_captured_by(move) > 0) {
      return move.point;
    }
    if (!makes_killing_shape(board_.grid(), move)) continue;
    sacrifice = move.point;
    if (random_.percent(kEarlySacrificePercent)) break;
  }
  return sacrifice;
}

int final_black_lead(const Grid& grid) {
  int lead = 0;
  for (const Point point : grid.points()) {
    const Cell owner = final_owner(grid, point);
    lead += (owner == Cell::Black ? 1 : 0) - (owner == Cell::White ? 1 : 0);
  }
  return lead;
}

}  // namespace ponnuki
