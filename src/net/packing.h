// Weights rearranged, once, into the form that the kernels stream through.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "net/aligned_vector.h"
#include "net/weights.h"

namespace ponnuki {

// Channels are padded with zeros to a multiple of this: two of the widest vectors.
inline constexpr std::size_t kChannelStep = 32;

// Inputs and weights are quantized to 16 bits, and their products summed in 32. Each vector is first scaled
// to one of these Euclidean norms, whose product is just under 2^31, so by Cauchy-Schwarz no sum can
// overflow. The margin is for rounding.
inline constexpr float kInputNorm = 32'750;
inline constexpr float kWeightNorm = 65'400;

// How far ahead of use the kernels prefetch weights, in 16-bit values: one 4 KiB page.
inline constexpr std::size_t kPrefetchDistance = 2048;

constexpr std::size_t padded_channels(std::size_t channels) {
  return (channels + kChannelStep - 1) / kChannelStep * kChannelStep;
}

// A convolution in the Winograd domain, and the activation that follows it. Outputs are grouped
// in panels as wide as the kernels' registers; input c is paired with c + inputs / 2.
struct PackedConv {
  std::size_t tile = 1;
  std::size_t inputs = 0;
  std::size_t outputs = 0;
  AlignedVector<std::int16_t> weights;  // [panel][element][input pair][output][2]
  AlignedVector<float> quant_scales;    // [panel][element][output]: the real value of a quantized 1
  Activation activation;
};

struct PackedBlock {
  PackedConv first;
  std::optional<PackedConv> pooled;
  PackedConv second;
};

struct PackedNetwork {
  std::size_t channels = 0;  // Of the widest layer.
  // The first layer, as [plane][y][x][channel]. A stamp is what a 1 in that input plane adds to the 5x5
  // points around it.
  AlignedVector<float> stamps;
  Activation after_stem;
  std::vector<PackedBlock> blocks;
  PackedConv policy;
  PackedConv policy_pooled;
  PackedConv value;
  std::vector<float> to_policy;
  std::vector<float> to_ownership;
};

PackedNetwork pack_network(const Weights& weights, std::size_t tile, std::size_t panel);

}  // namespace ponnuki
