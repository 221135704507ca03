#include "plain_network.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <span>

namespace ponnuki {
namespace {

using Channels = std::vector<float>;

struct PlainMap {
  std::size_t width;
  std::size_t height;
  std::vector<Channels> points;
};

// Adds what one tap of a filter makes of one point.
void add_tap(const Layer& layer, std::size_t tap, const float* in, float* out) {
  const float* row = &layer.weights[tap * layer.inputs * layer.outputs];
  for (std::size_t i = 0; i < layer.inputs; ++i, row += layer.outputs) {
    for (std::size_t o = 0, end = in[i] == 0 ? 0 : layer.outputs; o < end; ++o) {
      out[o] += in[i] * row[o];
    }
  }
}

Channels plain_dense(const Layer& layer, std::span<const float> in, Channels bias = {}) {
  bias.resize(layer.outputs);
  add_tap(layer, 0, in.data(), bias.data());
  return bias;
}

PlainMap plain_conv(const Layer& layer, const PlainMap& in, const Channels& bias = {}) {
  PlainMap out{in.width, in.height, std::vector<Channels>(in.points.size(), bias)};
  for (std::size_t point = 0; point < out.points.size(); ++point) {
    out.points[point].resize(layer.outputs);
    for (std::size_t tap = 0; tap < layer.side * layer.side; ++tap) {
      // Off the top or the left these wrap round, and so are out of range too.
      const std::size_t x = (point % in.width) + (tap % layer.side) - (layer.side / 2);
      const std::size_t y = (point / in.width) + (tap / layer.side) - (layer.side / 2);
      if (x < in.width && y < in.height) {
        add_tap(layer, tap, in.points[(y * in.width) + x].data(), out.points[point].data());
      }
    }
  }
  return out;
}

PlainMap activated(const Activation& activation, PlainMap map) {
  for (Channels& point : map.points) {
    for (std::size_t c = 0; c < point.size(); ++c) {
      point[c] = std::max(0.0F, (point[c] * activation.scale[c]) + activation.bias[c]);
    }
  }
  return map;
}

Channels plain_pool(const PlainMap& map, bool for_value) {
  const std::size_t channels = map.points.front().size();
  const auto area = static_cast<float>(map.points.size());
  const float k = (std::sqrt(area) - 14) / 10;
  Channels pooled(3 * channels);
  for (std::size_t c = 0; c < channels; ++c) {
    float mean = 0;
    float most = 0;
    for (const Channels& point : map.points) {
      mean += point[c] / area;
      most = std::max(most, point[c]);
    }
    pooled[c] = mean;
    pooled[channels + c] = mean * k;
    pooled[(2 * channels) + c] = for_value ? mean * ((k * k) - 0.1F) : most;
  }
  return pooled;
}

Channels pool_branch(const PoolingBranch& branch, const PlainMap& in) {
  return plain_pool(activated(branch.activation, plain_conv(branch.conv, in)), false);
}

Channels only_channel(const PlainMap& map) {
  Channels values;
  for (const Channels& point : map.points) {
    values.push_back(point.front());
  }
  return values;
}

PlainMap plain_trunk(const Weights& weights, const NetworkInputs& inputs) {
  PlainMap planes{inputs.width, inputs.height, {}};
  for (const std::uint32_t bits : inputs.planes) {
    Channels& point = planes.points.emplace_back(kSpatialInputs, 1.0F);
    for (std::size_t plane = 1; plane < kSpatialInputs; ++plane) {
      point[plane] = static_cast<float>((bits >> plane) & 1U);
    }
  }
  PlainMap trunk = plain_conv(weights.stem, planes, plain_dense(weights.global, inputs.global));
  for (const ResidualBlock& block : weights.blocks) {
    const PlainMap in = activated(block.before, trunk);
    const Channels bias =
        block.pooling ? plain_dense(block.pooling->to_bias, pool_branch(*block.pooling, in)) : Channels{};
    const PlainMap change =
        plain_conv(block.second, activated(block.between, plain_conv(block.first, in, bias)));
    for (std::size_t point = 0; point < trunk.points.size(); ++point) {
      Channels& sum = trunk.points[point];
      std::ranges::transform(sum, change.points[point], sum.begin(), std::plus{});
    }
  }
  return activated(weights.tip, trunk);
}

}  // namespace

NetworkOutputs run_plainly(const Weights& weights, const NetworkInputs& inputs) {
  const PlainMap tip = plain_trunk(weights, inputs);
  NetworkOutputs outputs;

  const PolicyHead& policy = weights.policy;
  const Channels pooled = pool_branch(policy.pooling, tip);
  const PlainMap moves = plain_conv(policy.conv, tip, plain_dense(policy.pooling.to_bias, pooled));
  outputs.policy = only_channel(plain_conv(policy.points, activated(policy.activation, moves)));
  outputs.pass = plain_dense(policy.pass, pooled).front();

  const ValueHead& value = weights.value;
  const PlainMap worth = activated(value.activation, plain_conv(value.conv, tip));
  Channels hidden = plain_dense(value.hidden.layer, plain_pool(worth, true), value.hidden.bias);
  for (float& unit : hidden) {
    unit = std::max(unit, 0.0F);
  }
  outputs.value = plain_dense(value.value.layer, hidden, value.value.bias);
  outputs.score = plain_dense(value.score.layer, hidden, value.score.bias);
  outputs.ownership = only_channel(plain_conv(value.ownership, worth));
  return outputs;
}

}  // namespace ponnuki
