#pragma once

#include <cstddef>
#include <vector>

namespace ponnuki {

// A board cut into square tiles. Those of the last row and column may hang over its edge.
class Tiling {
 public:
  struct Corner {
    std::size_t x;
    std::size_t y;
  };
  struct Range {
    std::size_t first;
    std::size_t count;
  };

  Tiling(std::size_t width, std::size_t height, std::size_t tile);

  // The tile that needs the fewest products for a 3x3 convolution.
  static std::size_t best_tile(std::size_t width, std::size_t height);

  const std::vector<Corner>& corners() const { return corners_; }
  // For each Winograd element, the tiles that need it. An element of the last column or row feeds
  // only the last outputs, so a tile that hangs over there can do without.
  const std::vector<Range>& needed() const { return needed_; }
  std::size_t products() const;

 private:
  std::vector<Corner> corners_;
  std::vector<Range> needed_;
};

}  // namespace ponnuki
