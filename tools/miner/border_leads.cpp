#include "miner/leads.h"
#include "problems/border_gap.h"

namespace ponnuki::miner {

std::vector<Lead> border_leads(const Grid& finished) {
  std::vector<Lead> leads;
  for (const Point gap : finished.all(Cell::Black)) {
    const Grid grid = finished.without({gap});
    const Points ends = grid.adjacent({gap}, Cell::Black);
    if (ends.size() != 2 || std::ranges::contains(grid.connected(ends.front()), ends.back())) continue;
    if (std::ranges::contains(moves_that_close_a_border(grid), gap))
      leads.push_back({grid, Stake::Connection, chains_at(grid, ends)});
  }
  return leads;
}

}  // namespace ponnuki::miner
