#include "coach/plain_fault.h"

#include "reading/ladder_line.h"

namespace ponnuki {
namespace {

bool chases_in_vain(const Position& before, const Position& after) {
  if (before.moves().empty()) return false;
  const auto [runner, stone] = before.moves().back();
  return !stone.is_pass() && after.grid()[stone] == stone_of(runner) && after.board().chain_size(stone) > 1 &&
         !before.board().in_atari(stone) && after.board().in_atari(stone) &&
         broken_ladder_line(after, stone).size() >= kShortestLadderUnderWay;
}

}  // namespace

bool has_plain_fault(const Position& position, Point played) {
  if (played.is_pass()) return false;
  const Colour mover = position.to_move();
  const Position after = position.after({mover, played});
  // Records under some rules hold suicides.
  if (!is_stone(after.grid()[played])) return true;
  return position.grid().is_eye(played, mover) || chases_in_vain(position, after) ||
         (after.board().chain_size(played) > 1 && !ladder_line(after, played).empty());
}

}  // namespace ponnuki
