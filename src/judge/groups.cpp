#include "judge/groups.h"

#include <algorithm>
#include <numeric>

#include "reading/fight.h"
#include "rules/area.h"
#include "search/shape.h"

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

  // The regions beside `stones` that count for `owner`, or with Cell::Empty for nobody.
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

  bool lives_by_eyes(const GroupVerdict& group) const {
    if (group.proven || group.eyes.size() >= 2) return true;
    if (group.eyes.empty()) return false;
    const auto& space = group.eyes.front();
    Grid shape(grid_.size());
    for (const Point point : space) shape.set(point, Cell::Black);
    return !makes_killing_shape(shape, {Colour::Black, space.front()});
  }

  // A seki is living groups of both colours, each without two eyes, that share liberties in a small neutral
  // region. At least one must be shut in: two that both reach open ground are only neighbours.
  void mark_sekis(std::vector<GroupVerdict>& groups) const {
    std::vector<GroupVerdict*> eyeless;
    PointMap<PerColour<bool>> touched_by;
    PointMap<bool> shut_in;
    for (GroupVerdict& group : groups) {
      if (group.life != Life::Alive || group.unsettled || lives_by_eyes(group)) continue;
      eyeless.push_back(&group);
      auto neutral = regions_beside(group.stones, Cell::Empty);
      const bool is_shut_in = std::erase_if(neutral, [](const auto& region) {
                                return std::ssize(region) >= Fight::kLargeChain;
                              }) == 0;
      for (const auto& region : neutral) {
        for (const Point point : region) {
          touched_by[point][group.colour] = true;
          shut_in[point] = shut_in[point] || is_shut_in;
        }
      }
    }
    for (GroupVerdict* group : eyeless) {
      for (const Point liberty : grid_.adjacent(group->stones, Cell::Empty)) {
        if (shut_in[liberty] && touched_by[liberty].black && touched_by[liberty].white)
          group->shared_liberties.push_back(liberty);
      }
      if (!group->shared_liberties.empty()) group->life = Life::Seki;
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
