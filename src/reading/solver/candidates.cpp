#include "reading/solver/candidates.h"

#include <algorithm>

#include "reading/solver/framing.h"
#include "reading/solver/spheres.h"

namespace ponnuki::solver {
namespace {

// Fewer stones than this, on three liberties, are caught in a net if at all.
constexpr std::size_t kStonesOfSmallestGroup = 4;

std::vector<Point> liberties_at(const Grid& grid, Point stone) {
  return grid.adjacent(grid.connected(stone), Cell::Empty);
}

bool is_short_of_liberties(const Grid& grid, Point stone) {
  return liberties_at(grid, stone).size() <= (grid.connected(stone).size() < kStonesOfSmallestGroup ? 3 : 2);
}

// Whether there is ground to run to from `liberty`. The first line is no way out.
bool leads_to_open_ground(const Grid& grid, Point liberty) {
  const auto is_open = [&](Point point) {
    return grid[point] == Cell::Empty && grid.size().line_of(point) > 1;
  };
  PointMap<bool> seen;
  return is_open(liberty) && std::ssize(flood(liberty, seen, is_open)) >= kLargeChain;
}

// A matter of ladders and nets, and not of eyes: the stones are short of liberties, and are very few, or on
// the run with no room of their own.
bool is_chased(const Grid& grid, const std::vector<Point>& stones) {
  const Spheres spheres(grid);
  const auto is_on_the_run = [&](Point stone) {
    const auto is_way_out = [&](Point liberty) { return leads_to_open_ground(grid, liberty); };
    const Sphere& sphere = *spheres.at(stone);
    return (sphere.room <= 1 || sphere.is_in_the_open) &&
           std::ranges::any_of(liberties_at(grid, stone), is_way_out);
  };
  return std::ranges::all_of(stones, [&](Point stone) {
    return is_short_of_liberties(grid, stone) && (stones.size() <= 2 || is_on_the_run(stone));
  });
}

std::vector<Point> united(std::vector<Point> stones, const std::vector<Point>& more) {
  stones.insert(stones.end(), more.begin(), more.end());
  return stones;
}

// Two chains of one colour that share just one liberty: a double atari, or a cutting point.
void add_pairs(const Grid& grid, Colour colour, std::vector<Candidate>& candidates) {
  for (const Point point : grid.all(Cell::Empty)) {
    const auto stones = grid.adjacent({point}, stone_of(colour));
    if (stones.size() < 2) continue;
    const auto first = grid.connected(stones.front());
    if (std::ranges::contains(first, stones.back())) continue;
    const auto one = liberties_at(grid, stones.front());
    const auto other = liberties_at(grid, stones.back());
    if (std::ranges::count_if(one, [&](Point liberty) { return std::ranges::contains(other, liberty); }) > 1)
      continue;
    const bool is_double_atari = one.size() == 2 && other.size() == 2;
    candidates.push_back(
        {is_double_atari ? Stake::Capture : Stake::Connection, united(first, grid.connected(stones.back()))});
  }
}

std::vector<Candidate> unmarked_candidates(const Grid& grid) {
  std::vector<Candidate> groups;
  PointMap<bool> is_in_group;
  for (auto& group : enclosed_groups(grid)) {
    if (is_chased(grid, group)) continue;
    for (const Point stone : group) is_in_group[stone] = true;
    groups.push_back({Stake::Life, std::move(group)});
  }
  std::vector<Candidate> tactics;
  for (const Colour colour : {Colour::Black, Colour::White}) {
    for (auto& chain : grid.components(stone_of(colour))) {
      if (is_short_of_liberties(grid, chain.front())) tactics.push_back({Stake::Capture, std::move(chain)});
    }
    add_pairs(grid, colour, tactics);
  }
  // Liberties and connections mean nothing to a group that has to make eyes.
  std::erase_if(tactics, [&](const Candidate& one) {
    return std::ranges::all_of(one.stones, [&](Point stone) { return is_in_group[stone]; });
  });
  std::ranges::stable_sort(tactics, std::greater(), [](const Candidate& one) {
    return std::pair(one.stake == Stake::Capture, one.stones.size());
  });
  groups.insert(groups.end(), tactics.begin(), tactics.end());
  return groups;
}

void add_marked(const Grid& grid, const std::vector<Point>& stones, std::vector<Candidate>& candidates) {
  if (stones.empty()) return;
  const auto all_within = [&](const std::vector<Point>& points) {
    return std::ranges::all_of(stones, [&](Point stone) { return std::ranges::contains(points, stone); });
  };
  const bool chased = is_chased(grid, stones);
  if (!chased && is_enclosed(grid, stones)) return candidates.push_back({Stake::Life, stones});
  const bool is_one_chain = all_within(grid.connected(stones.front()));
  if (chased || is_one_chain) candidates.push_back({Stake::Capture, stones});
  if (!is_one_chain) candidates.push_back({Stake::Connection, stones});
}

}  // namespace

std::vector<Candidate> find_candidates(const Grid& grid, const std::vector<Point>& marked) {
  std::vector<Candidate> candidates;
  for (const Cell cell : {Cell::Black, Cell::White}) {
    std::vector<Point> stones = marked;
    std::erase_if(stones, [&](Point point) { return grid[point] != cell; });
    add_marked(grid, stones, candidates);
  }
  return candidates.empty() ? unmarked_candidates(grid) : candidates;
}

}  // namespace ponnuki::solver
