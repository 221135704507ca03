#include "rules/territory.h"

#include <algorithm>

#include "rules/area.h"
#include "rules/nakade.h"

namespace ponnuki {
namespace {

// A neutral region of this many points has room for two eyes in any shape, so a group beside it is not shut
// in.
constexpr std::size_t kOpenRegion = 7;

// The stones of one colour that are joined to `start` through each other and through single empty points for
// which `joins` holds.
template <typename Joins>
std::vector<Point> stones_joined_to(const Grid& grid, Point start, PointMap<bool>& seen, Joins joins) {
  const Cell stone = grid[start];
  std::vector<Point> stones = flood(start, seen, [&](Point point) {
    return grid[point] == stone || (grid[point] == Cell::Empty && grid.touches(point, stone) && joins(point));
  });
  std::erase_if(stones, [&](Point point) { return grid[point] != stone; });
  return stones;
}

// Fills each false eye that is the last liberty, but for neutral points, of the stones on one side of it.
// Stones that might yet connect through neutral points are taken to be connected.
void fill_false_eyes(Grid& grid, const Grid& owners, Cell stone, std::vector<Point>& filled) {
  const auto is_neutral = [&](Point point) { return owners[point] == Cell::Empty; };
  PointMap<bool> seen;
  for (const Point start : grid.all(stone)) {
    if (seen[start]) continue;
    const std::vector<Point> stones = stones_joined_to(grid, start, seen, is_neutral);
    std::vector<Point> inner = grid.adjacent(stones, Cell::Empty);
    std::erase_if(inner, is_neutral);
    if (inner.size() != 1 || grid.count_neighbours(inner.front(), Cell::Empty) > 1) continue;
    const auto is_cut_off = [&](Point near) {
      return grid[near] == stone && !std::ranges::contains(stones, near);
    };
    if (std::ranges::any_of(inner.front().neighbours(), is_cut_off)) {
      grid.set(inner.front(), stone);
      filled.push_back(inner.front());
      return;
    }
  }
}

// A living group that has not two eyes.
struct WeakGroup : SekiGroup {
  std::vector<Point> neutral_liberties;
  // None of those leads to open ground.
  bool is_shut_in = false;
};

class SekiFinder {
 public:
  explicit SekiFinder(const Grid& living)
      : grid_(living), owners_(count_area(living).owners), filled_(living) {
    for (const Point point : false_eyes_to_fill(living)) filled_.set(point, owners_[point]);
    for (const auto& region : grid_.components(Cell::Empty)) {
      for (const Point point : region) is_open_[point] = region.size() >= kOpenRegion;
    }
    for (const Cell stone : {Cell::Black, Cell::White}) {
      PointMap<bool> seen;
      for (const Point start : grid_.all(stone)) {
        if (!seen[start]) add_if_weak(start, seen);
      }
    }
  }

  // Two weak groups that both reach open ground are only neighbours in an unfinished game.
  std::vector<SekiGroup> sekis() const {
    std::vector<SekiGroup> found;
    for (const WeakGroup& group : weak_) {
      SekiGroup seki = group;
      bool is_in_seki = false;
      for (const WeakGroup& rival : weak_) {
        const Cell rival_stone = grid_[rival.stones.front()];
        if (rival_stone == grid_[group.stones.front()] || (!group.is_shut_in && !rival.is_shut_in)) continue;
        for (const Point liberty : group.neutral_liberties) {
          if (std::ranges::contains(rival.neutral_liberties, liberty) &&
              !std::ranges::contains(seki.shared_liberties, liberty))
            seki.shared_liberties.push_back(liberty);
        }
        const std::vector<Point> touched = grid_.adjacent(group.stones, rival_stone);
        is_in_seki = is_in_seki || !seki.shared_liberties.empty() ||
                     (group.is_shut_in && rival.is_shut_in &&
                      std::ranges::find_first_of(touched, rival.stones) != touched.end());
      }
      if (is_in_seki) found.push_back(std::move(seki));
    }
    return found;
  }

 private:
  void add_if_weak(Point start, PointMap<bool>& seen) {
    const Cell stone = grid_[start];
    WeakGroup group;
    const auto belongs = [&](Point point) {
      return owners_[point] == stone ||
             (owners_[point] == Cell::Empty && !is_open_[point] && grid_.touches(point, stone));
    };
    for (const Point point : flood(start, seen, belongs)) {
      if (owners_[point] == stone) (grid_[point] == stone ? group.stones : group.eye_points).push_back(point);
    }
    if (has_two_eyes(group.eye_points, colour_of(stone))) return;
    group.neutral_liberties = grid_.adjacent(group.stones, Cell::Empty);
    std::erase_if(group.neutral_liberties, [&](Point point) { return owners_[point] != Cell::Empty; });
    group.is_shut_in =
        std::ranges::none_of(group.neutral_liberties, [&](Point point) { return is_open_[point]; });
    weak_.push_back(std::move(group));
  }

  bool has_two_eyes(const std::vector<Point>& eye_points, Colour colour) const {
    int eyes = 0;
    PointMap<bool> seen;
    for (const Point start : eye_points) {
      if (seen[start] || filled_[start] != Cell::Empty) continue;
      const auto space = flood(start, seen, [&](Point point) { return filled_[point] == Cell::Empty; });
      if (space.size() == 1 && !filled_.is_eye(start, colour)) continue;
      eyes += is_one_eye(filled_, start) ? 1 : 2;
    }
    return eyes >= 2;
  }

  const Grid& grid_;
  Grid owners_;
  // The board with its false eyes filled.
  Grid filled_;
  PointMap<bool> is_open_;
  std::vector<WeakGroup> weak_;
};

}  // namespace

bool is_dame(const Grid& living, Point point) {
  const auto is_short_of_liberties = [&](Point near) {
    return is_stone(living[near]) && living.adjacent(living.connected(near), Cell::Empty).size() <= 2;
  };
  return living.touches(point, Cell::Black) && living.touches(point, Cell::White) &&
         std::ranges::none_of(point.neighbours(), is_short_of_liberties);
}

std::vector<Point> false_eyes_to_fill(const Grid& living) {
  const Grid owners = count_area(living).owners;
  Grid grid = living;
  std::vector<Point> filled;
  for (const Cell stone : {Cell::Black, Cell::White}) {
    // Filling one false eye can leave the next as a last liberty.
    for (std::size_t before = kMaxArea; filled.size() != before;) {
      before = filled.size();
      fill_false_eyes(grid, owners, stone, filled);
    }
  }
  return filled;
}

std::vector<SekiGroup> seki_groups(const Grid& living) {
  return SekiFinder(living).sekis();
}

}  // namespace ponnuki
