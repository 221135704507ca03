#include "net/forward_pass.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ponnuki {
namespace {

std::vector<float> dense(const Layer& layer, std::span<const float> inputs, std::vector<float> bias = {}) {
  bias.resize(layer.outputs);
  for (std::size_t in = 0; in < layer.inputs; ++in) {
    const float input = inputs[in];
    const auto row = std::span(layer.weights).subspan(in * layer.outputs, layer.outputs);
    for (std::size_t out = 0; out < row.size(); ++out) {
      bias[out] += input * row[out];
    }
  }
  return bias;
}

}  // namespace

ForwardPass::ForwardPass(std::shared_ptr<const Network> network, const Kernels& kernels, std::size_t width,
                         std::size_t height)
    : network_(std::move(network)),
      kernels_(kernels),
      packed_(&network_->packed(Tiling::best_tile(width, height), kernels.panel)),
      space_(width, height, Tiling::best_tile(width, height), packed_->channels, kernels.panel) {
  kernels_.stamp(space_, *packed_, std::vector<std::uint32_t>(width * height, 1));
  empty_trunk_ = space_.trunk;
}

NetworkOutputs ForwardPass::run(const NetworkInputs& inputs) {
  run_stem(inputs);
  for (std::size_t i = 0; i < packed_->blocks.size(); ++i) {
    run_block(network_->weights().blocks[i], packed_->blocks[i]);
  }
  NetworkOutputs outputs;
  run_heads(outputs);
  return outputs;
}

void ForwardPass::run_stem(const NetworkInputs& inputs) {
  std::ranges::copy(empty_trunk_, space_.trunk.begin());
  kernels_.stamp(space_, *packed_, inputs.planes);
  std::vector<float> global = dense(network_->weights().global, inputs.global);
  global.resize(space_.channels);
  kernels_.activate_stem(space_, global, packed_->after_stem);
}

void ForwardPass::run_block(const ResidualBlock& block, const PackedBlock& packed) {
  kernels_.transform_input(space_, packed.first);
  std::vector<float> extra;
  if (block.pooling && packed.pooled) {
    extra = dense(block.pooling->to_bias,
                  convolve_and_pool(*packed.pooled, block.pooling->conv.outputs, Pooling::WithMaximum));
  }
  convolve_with(packed.first, extra);
  kernels_.transform_input(space_, packed.second);
  kernels_.convolve(space_, packed.second, packed.second.activation.bias, Residual::AddToTrunk);
}

void ForwardPass::run_heads(NetworkOutputs& outputs) {
  kernels_.transform_input(space_, packed_->policy);

  const PolicyHead& policy = network_->weights().policy;
  const std::vector<float> pooled =
      convolve_and_pool(packed_->policy_pooled, policy.pooling.conv.outputs, Pooling::WithMaximum);
  convolve_with(packed_->policy, dense(policy.pooling.to_bias, pooled));
  outputs.policy = project(packed_->to_policy);
  outputs.pass = dense(policy.pass, pooled).front();

  const ValueHead& value = network_->weights().value;
  std::vector<float> hidden =
      dense(value.hidden.layer, convolve_and_pool(packed_->value, value.conv.outputs, Pooling::ForValue),
            value.hidden.bias);
  for (float& unit : hidden) {
    unit = std::max(unit, 0.0F);
  }
  outputs.value = dense(value.value.layer, hidden, value.value.bias);
  outputs.score = dense(value.score.layer, hidden, value.score.bias);
  outputs.ownership = project(packed_->to_ownership);
}

std::vector<float> ForwardPass::convolve_and_pool(const PackedConv& conv, std::size_t channels,
                                                  Pooling kind) {
  convolve_with(conv, {});
  std::vector<float> sums(conv.outputs);
  std::vector<float> maxima(conv.outputs);
  kernels_.pool(space_, sums, maxima);
  const auto area = static_cast<float>(space_.width * space_.height);
  // The global pooling of KataGo, which measures the board from a side of 14, midway between 9 and 19.
  const float size = (std::sqrt(area) - 14) / 10;
  std::vector<float> pooled(3 * channels);
  for (std::size_t c = 0; c < channels; ++c) {
    const float mean = sums[c] / area;
    pooled[c] = mean;
    pooled[channels + c] = mean * size;
    pooled[(2 * channels) + c] = kind == Pooling::WithMaximum ? maxima[c] : mean * ((size * size) - 0.1F);
  }
  return pooled;
}

void ForwardPass::convolve_with(const PackedConv& conv, std::span<const float> extra) {
  std::vector<float> bias = conv.activation.bias;
  for (std::size_t c = 0; c < extra.size(); ++c) {
    bias[c] += extra[c] * conv.activation.scale[c];
  }
  kernels_.convolve(space_, conv, bias, Residual::None);
}

std::vector<float> ForwardPass::project(std::span<const float> weights) {
  std::vector<float> points(space_.width * space_.height);
  kernels_.project(space_, weights, points);
  return points;
}

}  // namespace ponnuki
