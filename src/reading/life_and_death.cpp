#include "reading/life_and_death.h"

#include "reading/enclosure.h"

namespace ponnuki {

std::optional<Fate> solve_life_and_death(const Grid& grid, const std::vector<Point>& chain,
                                         const AssumedOwners& assumed, FightSolver& solver, int steps) {
  const Colour defender = colour_of(grid[chain.front()]);
  const Colour attacker = opponent(defender);
  const auto fight_favouring = [&](std::optional<Colour> favoured) {
    return enclose(grid, chain.front(), assumed, favoured);
  };
  const auto is_captured = [&](const std::optional<Fight>& fight, Colour first,
                               int allowed) -> std::optional<bool> {
    if (!fight) return std::nullopt;
    return solver.can_capture(*fight, fight->start(), fight->nodes_at(chain), attacker, first, allowed);
  };

  // A fight in which one side is given all the outside is smaller, so it needs fewer steps. It is also the
  // only kind that can be searched when the ground outside is open.
  const int one_sided_steps = steps / 4;
  if (is_captured(fight_favouring(attacker), attacker, one_sided_steps) == false) return Fate::Lives;
  if (is_captured(fight_favouring(defender), defender, one_sided_steps) == true) return Fate::Dies;

  const auto fight = fight_favouring(std::nullopt);
  const auto when_attacked_first = is_captured(fight, attacker, steps);
  if (!when_attacked_first) return std::nullopt;
  if (!*when_attacked_first) return Fate::Lives;
  const auto when_defended_first = is_captured(fight, defender, steps);
  if (!when_defended_first) return std::nullopt;
  return *when_defended_first ? Fate::Dies : Fate::Unsettled;
}

}  // namespace ponnuki
