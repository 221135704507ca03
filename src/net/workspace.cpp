#include "net/workspace.h"

namespace ponnuki {
namespace {

std::size_t padded_side(std::size_t side, std::size_t tile) {
  return (side + tile - 1) / tile * tile + 2;
}

}  // namespace

Workspace::Workspace(std::size_t width, std::size_t height, std::size_t tile, std::size_t channels,
                     std::size_t panel)
    : width(width),
      height(height),
      channels(channels),
      row_step(padded_side(width, tile) * channels),
      by_tiles(width, height, tile),
      by_points(width, height, 1),
      trunk(padded_side(height, tile) * row_step),
      active(trunk.size()),
      elements(winograd_elements(tile) * channels) {
  // A tile has more elements than points, so these serve the 1x1 convolutions too.
  const std::size_t tiles = by_tiles.corners().size();
  pairs.resize(tiles * winograd_elements(tile) * channels / 2);
  quant_scales.resize(tiles * scales_per_tile(tile));
  products.resize(tiles * winograd_elements(tile) * panel);
}

}  // namespace ponnuki
