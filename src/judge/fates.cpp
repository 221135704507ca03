#include "judge/fates.h"

#include <algorithm>

#include "judge/enclosure.h"
#include "judge/fight_solver.h"
#include "rules/life.h"

namespace ponnuki {
namespace {

constexpr float kBeyondDoubt = 0.85F;
constexpr float kSure = 0.3F;

}  // namespace

std::vector<Point> Fates::dead_stones() const {
  std::vector<Point> dead;
  for (const ChainFate& chain : chains) {
    if (chain.dead) dead.insert(dead.end(), chain.stones.begin(), chain.stones.end());
  }
  return dead;
}

Fates decide_fates(const Grid& grid, Evaluator* network, Random& random) {
  const Holdings playouts = holdings_by_playouts(grid, 200, random);
  const Holdings net = network != nullptr ? holdings_by_network(grid, *network) : playouts;
  Fates fates{{}, net};
  fates.holdings.blend(playouts, 0.3F);
  const Grid safe = pass_alive_area(grid);
  PointMap<Footing> footings;
  for (const Colour colour : {Colour::Black, Colour::White}) {
    for (auto& stones : grid.components(stone_of(colour))) {
      const Grip grip = fates.holdings.grip(colour, stones);
      const Cell keeper = safe[stones.front()];
      const bool proven = keeper != Cell::Empty;
      const bool dead = proven ? keeper != stone_of(colour) : grip.mean() < 0;
      const bool unsettled = !proven && (dead ? grip.most() > -kSure : grip.least() < kSure);
      for (const Point stone : stones) {
        footings[stone] = proven && !dead ? Footing::Proven
                          : unsettled     ? Footing::Doubtful
                          : dead          ? Footing::Falling
                                          : Footing::Standing;
      }
      fates.chains.push_back({colour, std::move(stones), dead, unsettled, proven});
    }
  }
  std::ranges::stable_sort(fates.chains, std::greater(), [](const ChainFate& c) { return c.stones.size(); });
  FightSolver solver(200000);
  for (ChainFate& chain : fates.chains) {
    const Grip grip = fates.holdings.grip(chain.colour, chain.stones);
    if (chain.proven) continue;
    if (grip.least() <= kBeyondDoubt && grip.most() >= -kBeyondDoubt) {
      if (const auto fight = enclose(grid, chain.stones.front(), footings)) {
        const Colour taker = opponent(chain.colour);
        const auto falls = [&](Colour first) {
          return solver.can_take(*fight, fight->start(), fight->node_at(chain.stones.front()), taker, first,
                                 30000);
        };
        const auto second = falls(taker);
        const auto first = second == false ? second : falls(chain.colour);
        if (first == true || second == false) {
          chain.dead = *first;
          chain.unsettled = false;
        } else if (first && second) {
          chain.unsettled = true;
        }
      }
    }
  }
  return fates;
}

}  // namespace ponnuki
