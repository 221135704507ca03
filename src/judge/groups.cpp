#include "judge/groups.h"

#include <algorithm>
#include <numeric>

#include "rules/area.h"
#include "rules/territory.h"

namespace ponnuki {
namespace {

class Grouping {
 public:
  Grouping(const Grid& grid, const Fates& fates)
      : grid_(grid),
        chains_(fates.chains),
        cleared_(grid.without(fates.dead_stones())),
        owners_(count_area(cleared_).owners),
        parents_(chains_.size()) {
    std::iota(parents_.begin(), parents_.end(), 0);
    for (int i = 0; i < std::ssize(chains_); ++i) {
      for (const Point stone : chains_[i].stones) chain_at_[stone] = i;
    }
  }

  std::vector<GroupVerdict> groups() {
    for (const Point point : grid_.all(Cell::Empty)) join_around(grid_, {point});
    for (const auto& region : cleared_.components(Cell::Empty)) {
      if (owners_[region.front()] != Cell::Empty) join_around(cleared_, region);
    }
    std::vector<GroupVerdict> found = gather();
    for (GroupVerdict& group : found) {
      if (group.life == Life::Alive) group.eyes = eyes_of(group);
    }
    mark_sekis(found);
    return found;
  }

 private:
  int root_of(int chain) {
    while (parents_[chain] != chain) chain = parents_[chain] = parents_[parents_[chain]];
    return chain;
  }

  // Joins the chains beside `points` that have the same colour and the same fate.
  void join_around(const Grid& grid, const std::vector<Point>& points) {
    for (const Cell stone : {Cell::Black, Cell::White}) {
      std::vector<int> met;
      for (const Point near : grid.adjacent(points, stone)) {
        const ChainFate& chain = chains_[chain_at_[near]];
        const auto alike = std::ranges::find_if(met, [&](int other) {
          return chains_[other].dead == chain.dead && chains_[other].unsettled == chain.unsettled;
        });
        if (alike == met.end()) {
          met.push_back(chain_at_[near]);
        } else {
          parents_[root_of(chain_at_[near])] = root_of(*alike);
        }
      }
    }
  }

  std::vector<GroupVerdict> gather() {
    std::vector<GroupVerdict> found;
    std::vector<int> places(chains_.size(), -1);
    for (const Point point : grid_.points()) {
      if (!is_stone(grid_[point])) continue;
      const ChainFate& chain = chains_[chain_at_[point]];
      int& place = places[root_of(chain_at_[point])];
      if (place < 0) {
        place = static_cast<int>(found.size());
        found.push_back({.colour = chain.colour,
                         .life = chain.dead ? Life::Dead : Life::Alive,
                         .unsettled = chain.unsettled,
                         .proven = true});
      }
      found[place].stones.push_back(point);
      found[place].proven = found[place].proven && chain.proven;
    }
    return found;
  }

  // The regions beside `stones` that count for `owner`.
  std::vector<std::vector<Point>> regions_beside(const std::vector<Point>& stones, Cell owner) const {
    std::vector<std::vector<Point>> regions;
    PointMap<bool> seen;
    for (const Point liberty : cleared_.adjacent(stones, Cell::Empty)) {
      if (seen[liberty] || owners_[liberty] != owner) continue;
      regions.push_back(flood(liberty, seen, [&](Point point) { return cleared_[point] == Cell::Empty; }));
      std::ranges::sort(regions.back());
    }
    return regions;
  }

  std::vector<std::vector<Point>> eyes_of(const GroupVerdict& group) const {
    auto spaces = regions_beside(group.stones, stone_of(group.colour));
    auto eyes = spaces;
    std::erase_if(eyes, [&](const std::vector<Point>& space) {
      return space.size() == 1 && !cleared_.is_eye(space.front(), group.colour);
    });
    // A group that encircles another can be proven alive by eyes that look false (a two-headed dragon).
    return group.proven && eyes.size() < 2 ? spaces : eyes;
  }

  void mark_sekis(std::vector<GroupVerdict>& groups) const {
    for (const SekiGroup& seki : seki_groups(cleared_)) {
      for (GroupVerdict& group : groups) {
        if (group.unsettled || group.proven || !std::ranges::contains(seki.stones, group.stones.front()))
          continue;
        for (const Point liberty : grid_.adjacent(group.stones, Cell::Empty)) {
          if (std::ranges::contains(seki.shared_liberties, liberty))
            group.shared_liberties.push_back(liberty);
        }
        if (!group.shared_liberties.empty()) group.life = Life::Seki;
      }
    }
  }

  const Grid& grid_;
  const std::vector<ChainFate>& chains_;
  // The board with the dead stones lifted off.
  Grid cleared_;
  Grid owners_;
  PointMap<int> chain_at_;
  // Union-find over the chains.
  std::vector<int> parents_;
};

}  // namespace

std::vector<GroupVerdict> form_groups(const Grid& grid, const Fates& fates) {
  return Grouping(grid, fates).groups();
}

}  // namespace ponnuki
