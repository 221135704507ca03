#pragma once

#include <cstddef>
#include <cstdint>

#include "net/aligned_vector.h"
#include "net/tiling.h"
#include "net/winograd.h"

namespace ponnuki {

// The quantization scales of a tile's elements lie together, padded to the widest vector, of 16 floats.
constexpr std::size_t scales_per_tile(std::size_t tile) {
  return tile == 1 ? 1 : (winograd_elements(tile) + 15) / 16 * 16;
}

// The memory that one evaluator's kernels work in, for one size of board.
struct Workspace {
  Workspace(std::size_t width, std::size_t height, std::size_t tile, std::size_t channels, std::size_t panel);

  // Where a point's channels begin in a map.
  std::size_t at(std::size_t x, std::size_t y) const { return (y + 1) * row_step + (x + 1) * channels; }
  const Tiling& tiling(std::size_t tile) const { return tile == 1 ? by_points : by_tiles; }

  std::size_t width;
  std::size_t height;
  std::size_t channels;
  std::size_t row_step;
  Tiling by_tiles;
  Tiling by_points;

  // Feature maps. They cover whole tiles and a border, and stay zero off the board.
  AlignedVector<float> trunk;
  AlignedVector<float> active;  // The output of the latest activation.

  // A convolution's stages.
  AlignedVector<float> elements;      // One transformed tile: [vector of channels][element][lane]
  AlignedVector<std::int32_t> pairs;  // Every tile, quantized: [element][tile][pair of channels]
  AlignedVector<float> quant_scales;  // The real value of a 1 in `pairs`: [tile][element]
  AlignedVector<float> products;      // One panel of outputs: [tile][element][output]
};

}  // namespace ponnuki
