#include "judge/reader.h"

namespace ponnuki {

Reading read_chain(const Grid& grid, const std::vector<Point>& chain, const Presumption& presumption,
                   FightSolver& solver, int steps) {
  const Colour holder = colour_of(grid[chain.front()]);
  const Colour taker = opponent(holder);
  const auto fight_favouring = [&](std::optional<Colour> favoured) {
    return enclose(grid, chain.front(), presumption, favoured);
  };
  const auto falls = [&](const std::optional<Fight>& fight, Colour first,
                         int allowed) -> std::optional<bool> {
    if (!fight) return std::nullopt;
    return solver.can_take(*fight, fight->start(), fight->nodes_at(chain), taker, first, allowed);
  };

  // The one-sided fights are the smaller, and the only ones where the ground outside is open.
  if (falls(fight_favouring(taker), taker, steps / 4) == false) return Reading::Lives;
  if (falls(fight_favouring(holder), holder, steps / 4) == true) return Reading::Dies;

  const auto fight = fight_favouring(std::nullopt);
  const auto attacked_first = falls(fight, taker, steps);
  if (!attacked_first) return Reading::Unknown;
  if (!*attacked_first) return Reading::Lives;
  const auto defended_first = falls(fight, holder, steps);
  if (!defended_first) return Reading::Unknown;
  return *defended_first ? Reading::Dies : Reading::TurnsOnMove;
}

}  // namespace ponnuki
