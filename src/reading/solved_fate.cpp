#include "reading/solved_fate.h"

#include "reading/enclosure.h"

namespace ponnuki {

std::optional<Fate> solve_final_fate(const Grid& grid, const std::vector<Point>& chain,
                                     const AssumedOwners& assumed, Solver& solver, Allowance& allowance,
                                     int nodes) {
  const Colour defender = colour_of(grid[chain.front()]);
  const Colour attacker = opponent(defender);
  const auto fight_favouring = [&](std::optional<Colour> favoured) {
    return enclose(grid, chain.front(), assumed, favoured);
  };
  const auto is_captured = [&](std::optional<Problem> fight, Colour first,
                               int allowed) -> std::optional<bool> {
    if (!fight) return std::nullopt;
    fight->to_move = first;
    return allowance.within(allowed,
                            [&] { return solver.attacker_wins_without_threats(*fight, {}, allowance); });
  };

  // A fight in which one side is given all the outside is smaller, so it needs fewer nodes. It is also the
  // only kind that can be searched when the ground outside is open.
  const int one_sided_nodes = nodes / 4;
  if (is_captured(fight_favouring(attacker), attacker, one_sided_nodes) == false) return Fate::Lives;
  if (is_captured(fight_favouring(defender), defender, one_sided_nodes) == true) return Fate::Dies;

  const auto fight = fight_favouring(std::nullopt);
  const auto when_attacked_first = is_captured(fight, attacker, nodes);
  if (!when_attacked_first) return std::nullopt;
  if (!*when_attacked_first) return Fate::Lives;
  const auto when_defended_first = is_captured(fight, defender, nodes);
  if (!when_defended_first) return std::nullopt;
  return *when_defended_first ? Fate::Dies : Fate::Unsettled;
}

std::optional<Fate> solve_fate(const Position& position, Point stone, const AssumedOwners& assumed,
                               int nodes) {
  std::optional<Problem> fight = enclose(position.grid(), stone, assumed);
  if (!fight) return std::nullopt;
  fight->take_turn_from(position);
  Allowance allowance(nodes);
  const Achievement achievement = Solver().achievement(*fight, {}, allowance);
  if (achievement == Achievement::Unknown) return std::nullopt;
  if (achievement == Achievement::Ko) return Fate::Unsettled;
  const bool is_defender = fight->to_move == fight->defender();
  return (achievement == Achievement::Success) == is_defender ? Fate::Lives : Fate::Dies;
}

}  // namespace ponnuki
