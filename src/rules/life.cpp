#include "rules/life.h"

#include <algorithm>
#include <cstdint>
#include <span>

#include "rules/point_list.h"

namespace ponnuki {
namespace {

// One colour's chains and the regions between them, on which Benson's algorithm works.
class Benson {
 public:
  Benson(const Grid& grid, Colour colour, bool allows_suicide)
      : grid_(grid), stone_(stone_of(colour)), allows_suicide_(allows_suicide) {
    points_.reserve(grid.size().area());
    for (const Point point : grid.points()) {
      if (grid[point] == stone_ && block_of_[point] == 0) gather(point);
    }
    if (blocks_.empty()) return;
    for (const Point point : grid.points()) {
      if (block_of_[point] == 0) gather(point);
    }
    while (discard_weak_chains()) discard_exposed_regions();
  }

  void mark_safe(Grid& safe) const {
    for (const Block& block : blocks_) {
      if (block.discarded || block.interior > 1) continue;
      for (const Point point : points_of(block)) safe.set(point, stone_);
    }
  }

 private:
  // A chain or a region. A chain is named by its first point.
  struct Block {
    int first = 0;
    int size = 0;
    bool is_chain = false;
    bool discarded = false;
    // Of a region: points with no stone of ours beside them.
    int interior = 0;
    // Of a region: the chains that every one of its empty points touches.
    PointList<4> vital_to;
    // Of a chain.
    int vital_regions = 0;
  };

  std::span<const Point> points_of(const Block& block) const {
    return std::span(points_).subspan(block.first, block.size);
  }
  Block& block_at(Point point) { return blocks_[block_of_[point] - 1]; }

  void gather(Point start) {
    Block block{.first = static_cast<int>(points_.size()), .is_chain = grid_[start] == stone_};
    const auto number = static_cast<std::uint16_t>(blocks_.size() + 1);
    block_of_[start] = number;
    points_.push_back(start);
    for (std::size_t i = block.first; i < points_.size(); ++i) {
      for (const Point near : points_[i].neighbours()) {
        if (block_of_[near] != 0 || grid_[near] == Cell::Edge || (grid_[near] == stone_) != block.is_chain)
          continue;
        block_of_[near] = number;
        points_.push_back(near);
      }
    }
    block.size = static_cast<int>(points_.size()) - block.first;
    if (!block.is_chain) survey(block);
    blocks_.push_back(block);
  }

  void survey(Block& region) {
    bool first_empty = true;
    for (const Point point : points_of(region)) {
      PointList<4> touching;
      for (const Point near : point.neighbours()) {
        if (grid_[near] != stone_) continue;
        const Point chain = points_[block_at(near).first];
        if (first_empty || region.vital_to.contains(chain)) touching.add(chain);
      }
      if (!grid_.touches(point, stone_)) ++region.interior;
      if (grid_[point] != Cell::Empty && !allows_suicide_) continue;
      region.vital_to = touching;
      first_empty = false;
    }
  }

  bool discard_weak_chains() {
    for (Block& block : blocks_) block.vital_regions = 0;
    for (const Block& region : blocks_) {
      if (region.discarded) continue;
      for (const Point chain : region.vital_to) ++block_at(chain).vital_regions;
    }
    bool changed = false;
    for (Block& chain : blocks_) {
      if (!chain.is_chain || chain.discarded || chain.vital_regions >= 2) continue;
      chain.discarded = true;
      newly_discarded_.push_back(&chain);
      changed = true;
    }
    return changed;
  }

  void discard_exposed_regions() {
    for (const Block* chain : newly_discarded_) {
      for (const Point stone : points_of(*chain)) {
        for (const Point near : stone.neighbours()) {
          if (grid_[near] != Cell::Edge) block_at(near).discarded = true;
        }
      }
    }
    newly_discarded_.clear();
  }

  const Grid& grid_;
  Cell stone_;
  bool allows_suicide_;
  std::vector<Point> points_;
  std::vector<Block> blocks_;
  std::vector<const Block*> newly_discarded_;
  // Counts from 1; 0 is not yet gathered.
  PointMap<std::uint16_t> block_of_;
};

}  // namespace

Grid pass_alive_area(const Grid& grid, bool allows_suicide) {
  Grid safe(grid.size());
  for (const Colour colour : {Colour::Black, Colour::White})
    Benson(grid, colour, allows_suicide).mark_safe(safe);
  return safe;
}

}  // namespace ponnuki
