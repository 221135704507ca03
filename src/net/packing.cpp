#include "net/packing.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

#include "net/winograd.h"

namespace ponnuki {
namespace {

std::vector<float> zero_padded(std::vector<float> values, std::size_t size) {
  values.resize(size);
  return values;
}

Activation zero_padded(const Activation& activation, std::size_t size) {
  return {zero_padded(activation.scale, size), zero_padded(activation.bias, size)};
}

// One element of every transformed filter, as [input][output].
std::vector<float> filter_element(const Layer& layer, const WinogradRow& down, const WinogradRow& across) {
  std::vector<float> element(layer.inputs * layer.outputs);
  for (std::size_t tap = 0; tap < layer.side * layer.side; ++tap) {
    const float factor = down[tap / layer.side] * across[tap % layer.side];
    const auto taps = std::span(layer.weights).subspan(tap * element.size(), element.size());
    for (std::size_t i = 0; i < element.size(); ++i) {
      element[i] += factor * taps[i];
    }
  }
  return element;
}

// For each output, the smallest quantization scale at which its weights fit 16 bits and kWeightNorm.
std::vector<float> weight_scales(std::span<const float> element, std::size_t outputs) {
  constexpr float kLeastScale = 1e-18F;  // Keeps the inverse finite where every weight is 0.
  std::vector<float> squares(outputs);
  std::vector<float> largest(outputs);
  for (std::size_t row = 0; row < element.size(); row += outputs) {
    for (std::size_t out = 0; out < outputs; ++out) {
      squares[out] += element[row + out] * element[row + out];
      largest[out] = std::max(largest[out], std::abs(element[row + out]));
    }
  }
  std::vector<float> quant_scales(outputs);
  for (std::size_t out = 0; out < outputs; ++out) {
    quant_scales[out] = std::max({kLeastScale, std::sqrt(squares[out]) / kWeightNorm,
                                  largest[out] / std::numeric_limits<std::int16_t>::max()});
  }
  return quant_scales;
}

std::int16_t nearest_int16(float value) {
  constexpr float kLimit = std::numeric_limits<std::int16_t>::max();
  // False for NaN, which absurdly large weights would give.
  const bool fits = std::abs(value) < kLimit + 0.5F;
  return fits ? static_cast<std::int16_t>(value + std::copysign(0.5F, value)) : std::int16_t{0};
}

PackedConv pack_conv(const Layer& layer, const Activation& activation, std::size_t tile, std::size_t panel) {
  const Winograd form = winograd_for(tile);
  const std::size_t elements = form.span * form.span;
  PackedConv conv;
  conv.tile = tile;
  conv.inputs = padded_channels(layer.inputs);
  conv.outputs = padded_channels(layer.outputs);
  conv.weights.resize((elements * conv.inputs * conv.outputs) + kPrefetchDistance);
  conv.quant_scales.resize(elements * conv.outputs);
  conv.activation = zero_padded(activation, conv.outputs);
  const std::size_t half = conv.inputs / 2;
  for (std::size_t e = 0; e < elements; ++e) {
    const std::vector<float> element =
        filter_element(layer, form.filter[e / form.span], form.filter[e % form.span]);
    const std::vector<float> quant_scales = weight_scales(element, layer.outputs);
    for (std::size_t out = 0; out < layer.outputs; ++out) {
      const std::size_t block = ((out / panel * elements) + e) * panel;
      const std::size_t lane = out % panel;
      conv.quant_scales[block + lane] = quant_scales[out];
      const float inverse = 1 / quant_scales[out];
      for (std::size_t in = 0; in < layer.inputs; ++in) {
        const std::size_t side = in < half ? 0 : 1;
        const std::size_t pair = (block * half) + ((in - (side * half)) * panel) + lane;
        conv.weights[(2 * pair) + side] = nearest_int16(element[(in * layer.outputs) + out] * inverse);
      }
    }
  }
  return conv;
}

AlignedVector<float> pack_stamps(const Layer& stem, std::size_t channels) {
  constexpr std::size_t kTaps = kStemSide * kStemSide;
  AlignedVector<float> stamps(kSpatialInputs * kTaps * channels);
  for (std::size_t plane = 0; plane < kSpatialInputs; ++plane) {
    for (std::size_t tap = 0; tap < kTaps; ++tap) {
      // Seen from the input point, the filter is turned half round.
      const std::size_t turned = kTaps - 1 - tap;
      for (std::size_t out = 0; out < stem.outputs; ++out) {
        stamps[(((plane * kTaps) + tap) * channels) + out] =
            stem.at(turned / kStemSide, turned % kStemSide, plane, out);
      }
    }
  }
  return stamps;
}

}  // namespace

PackedNetwork pack_network(const Weights& weights, std::size_t tile, std::size_t panel) {
  PackedNetwork packed;
  const auto pack = [&](const Layer& layer, const Activation& activation) {
    packed.channels = std::max(packed.channels, padded_channels(layer.outputs));
    return pack_conv(layer, activation, layer.side == 1 ? 1 : tile, panel);
  };
  for (std::size_t i = 0; i < weights.blocks.size(); ++i) {
    const ResidualBlock& block = weights.blocks[i];
    const bool last = i + 1 == weights.blocks.size();
    packed.blocks.push_back({
        .first = pack(block.first, block.between),
        .pooled = block.pooling.transform(
            [&](const PoolingBranch& branch) { return pack(branch.conv, branch.activation); }),
        .second = pack(block.second, last ? weights.tip : weights.blocks[i + 1].before),
    });
  }
  packed.policy = pack(weights.policy.conv, weights.policy.activation);
  packed.policy_pooled = pack(weights.policy.pooling.conv, weights.policy.pooling.activation);
  packed.value = pack(weights.value.conv, weights.value.activation);
  packed.to_policy = zero_padded(weights.policy.points.weights, packed.policy.outputs);
  packed.to_ownership = zero_padded(weights.value.ownership.weights, packed.value.outputs);
  packed.stamps = pack_stamps(weights.stem, packed.channels);
  packed.after_stem = zero_padded(weights.blocks.front().before, packed.channels);
  return packed;
}

}  // namespace ponnuki
