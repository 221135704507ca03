#include "miner/leads.h"
#include "problems/border_gap.h"
#include "rules/score.h"

namespace ponnuki::miner {
namespace {

// Takes off the stones behind the walls, which played their part in fights that are over.
Grid bare_walls(Grid grid) {
  const auto areas = [](const Grid& stones) {
    const auto tallies = score(Position(stones, Colour::Black, 0)).tallies;
    return std::pair(tallies.black.stones + tallies.black.territory,
                     tallies.white.stones + tallies.white.territory);
  };
  const auto before = areas(grid);
  for (Points stones; stones != stones_on(grid);) {
    stones = stones_on(grid);
    for (const Point stone : stones) {
      if (grid.touches(stone, stone_of(opponent(colour_of(grid[stone])))) || breaks_a_chain(grid, {stone}))
        continue;
      if (const Grid bare = grid.without({stone}); areas(bare) == before) grid = bare;
    }
  }
  return grid;
}

}  // namespace

std::vector<Lead> border_leads(const Grid& finished) {
  const Grid walls = bare_walls(finished);
  std::vector<Lead> leads;
  for (const Point gap : walls.all(Cell::Black)) {
    const Grid grid = walls.without({gap});
    const Points ends = grid.adjacent({gap}, Cell::Black);
    if (ends.size() != 2 || std::ranges::contains(grid.connected(ends.front()), ends.back())) continue;
    if (std::ranges::contains(moves_that_close_a_border(grid), gap))
      leads.push_back({grid, Stake::Connection, chains_at(grid, ends)});
  }
  return leads;
}

}  // namespace ponnuki::miner
