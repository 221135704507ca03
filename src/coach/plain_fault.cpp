#include "coach/plain_fault.h"

#include <algorithm>

#include "reading/ladder_line.h"

namespace ponnuki {
namespace {

// Most ataris that can be answered are not ladders. A chase is called one when the escape takes this many
// moves, or the second number once the chain has run. By judgement.
constexpr std::size_t kShortestLadder = 7;
constexpr std::size_t kShortestLadderUnderWay = 3;

// Whether the last move took `chain` out of atari.
bool has_just_run(const Position& position, const std::vector<Point>& chain) {
  if (position.moves().empty() || chain.size() < 2) return false;
  const Move last = position.moves().back();
  if (!std::ranges::contains(chain, last.point)) return false;
  Position earlier = position;
  earlier.undo();
  return extends_chain_in_atari(earlier, last);
}

}  // namespace

bool extends_chain_in_atari(const Position& before, Move move) {
  return std::ranges::any_of(move.point.neighbours(), [&](Point near) {
    return before.grid()[near] == stone_of(move.colour) && before.board().in_atari(near);
  });
}

bool settles_atari(const Position& position, Point point) {
  return !point.is_pass() && std::ranges::any_of(point.neighbours(), [&](Point near) {
    return is_stone(position.grid()[near]) && position.board().in_atari(near);
  });
}

std::vector<BrokenLadder> broken_ladders(const Position& before, Move move) {
  const Position after = before.after(move);
  std::vector<BrokenLadder> ladders;
  if (!is_stone(after.grid()[move.point])) return ladders;
  for (const Point stone : after.grid().adjacent({move.point}, stone_of(opponent(move.colour)))) {
    // Stones that can break out by capturing have no need to run.
    if (!after.board().in_atari(stone) || atari_escapes(after, stone).size() > 1) continue;
    BrokenLadder ladder{.chain = after.grid().connected(stone), .escape = broken_ladder_line(after, stone)};
    if (ladder.escape.size() >=
        (has_just_run(before, ladder.chain) ? kShortestLadderUnderWay : kShortestLadder))
      ladders.push_back(std::move(ladder));
  }
  return ladders;
}

bool has_plain_fault(const Position& position, Point played) {
  if (played.is_pass()) return false;
  const Move move{position.to_move(), played};
  const Position after = position.after(move);
  // Records under some rules hold suicides.
  if (!is_stone(after.grid()[played])) return true;
  return position.grid().is_eye(played, move.colour) || !broken_ladders(position, move).empty() ||
         (after.board().chain_size(played) > 1 && !ladder_line(after, played).empty());
}

}  // namespace ponnuki
