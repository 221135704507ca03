#include "coach/named_stones.h"

#include <algorithm>

namespace ponnuki {

std::vector<Point> whole_chains(const Grid& grid, const std::vector<Point>& stones) {
  std::vector<std::vector<Point>> chains;
  PointMap<bool> seen;
  for (const Point stone : stones) {
    if (!seen[stone])
      chains.push_back(flood(stone, seen, [&](Point near) { return grid[near] == grid[stone]; }));
  }
  std::ranges::stable_sort(chains, std::greater(), [](const auto& chain) { return chain.size(); });
  std::vector<Point> all;
  for (const auto& chain : chains) all.insert(all.end(), chain.begin(), chain.end());
  return all;
}

std::vector<Point> one_stone_per_chain(const std::vector<Point>& stones) {
  std::vector<Point> firsts;
  PointMap<bool> seen;
  for (const Point stone : stones) {
    if (seen[stone]) continue;
    firsts.push_back(stone);
    flood(stone, seen, [&](Point near) { return std::ranges::contains(stones, near); });
  }
  return firsts;
}

std::vector<Point> stones_put_in_atari(const Position& position, Point point) {
  const Position after = position.after(point);
  std::vector<Point> stones = after.grid().adjacent({point}, stone_of(after.to_move()));
  std::erase_if(stones, [&](Point stone) { return !after.board().in_atari(stone); });
  return whole_chains(after.grid(), stones);
}

}  // namespace ponnuki
