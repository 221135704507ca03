#include "net/workspace.h"

#include <algorithm>

namespace ponnuki {
namespace {

std::size_t tiles_along(std::size_t side, std::size_t tile) {
  return (side + tile - 1) / tile;
}

}  // namespace

Workspace::Workspace(std::size_t width, std::size_t height, std::size_t tile, std::size_t channels,
                     std::size_t panel)
    : width(width),
      height(height),
      channels(channels),
      row_step(((tiles_along(width, tile) * tile) + 2) * channels),
      trunk(((tiles_along(height, tile) * tile) + 2) * row_step),
      active(trunk.size()) {
  const std::size_t span = tile + 2;
  const std::size_t tiles = tiles_along(width, tile) * tiles_along(height, tile);
  elements.resize(span * span * channels);
  pairs.resize(tiles * span * span * channels / 2);
  units.resize(std::max(tiles * units_per_tile(span), width * height));
  products.resize(tiles * span * span * panel);
}

}  // namespace ponnuki
