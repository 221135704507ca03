#include "net/tiling.h"

#include <algorithm>

#include "net/winograd.h"

namespace ponnuki {

Tiling::Tiling(std::size_t width, std::size_t height, std::size_t tile) {
  // In this order the tiles that need an element are always consecutive.
  const auto add = [&](bool over_right, bool over_bottom) {
    for (std::size_t y = 0; y < height; y += tile) {
      for (std::size_t x = 0; x < width; x += tile) {
        if ((x + tile > width) == over_right && (y + tile > height) == over_bottom)
          corners_.push_back({x, y});
      }
    }
    return corners_.size();
  };
  const std::size_t after_right = add(true, false);
  const std::size_t after_whole = add(false, false);
  const std::size_t after_bottom = add(false, true);
  const std::size_t all = add(true, true);

  const std::size_t span = winograd_span(tile);
  for (std::size_t y = 1; y <= span; ++y) {
    for (std::size_t x = 1; x <= span; ++x) {
      const std::size_t first = x == span ? after_right : 0;
      const std::size_t end = x == span ? after_bottom : all;
      needed_.push_back({first, (y == span ? after_whole : end) - first});
    }
  }
}

std::size_t Tiling::products() const {
  std::size_t total = 0;
  for (const Range range : needed_) total += range.count;
  return total;
}

std::size_t Tiling::best_tile(std::size_t width, std::size_t height) {
  return std::ranges::min({kSmallTile, kLargeTile}, {},
                          [&](std::size_t tile) { return Tiling(width, height, tile).products(); });
}

}  // namespace ponnuki
