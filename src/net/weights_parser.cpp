#include "net/weights_parser.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "net/byte_source.h"
#include "net/field_reader.h"

namespace ponnuki {
namespace {

constexpr std::size_t kModelVersion = 8;
// Checked before anything is allocated, so that a damaged size cannot claim much memory.
constexpr std::size_t kMostChannels = 256;
constexpr std::size_t kMostBlocks = 40;
constexpr std::size_t kPooledPerChannel = 3;  // Global pooling gives three figures for each channel.
constexpr std::size_t kAnyWidth = 0;

// Training leaves unused weights so near zero that their products would be subnormal, which some
// processors handle a hundred times more slowly.
void flush_tiny(std::vector<float>& values) {
  std::ranges::replace_if(values, [](float value) { return std::abs(value) < 1e-12F; }, 0.0F);
}

class WeightsParser {
 public:
  explicit WeightsParser(std::span<const std::byte> file) : in_(unpacked(file)) {}

  std::expected<Weights, std::string> parse() {
    Weights weights;
    weights.name = in_.word();
    const std::size_t version = in_.integer();
    if (in_.failure() && !in_.source_failed()) {
      return std::unexpected("this is not a KataGo network file");
    }
    if (version != kModelVersion) {
      in_.fail("the network is version " + std::to_string(version) + ", " +
               (version > kModelVersion ? "newer" : "older") + " than the version 8 that Ponnuki runs");
    }
    expect(kSpatialInputs);
    expect(kGlobalInputs);
    trunk(weights);
    weights.policy = policy_head(weights.stem.outputs);
    weights.value = value_head(weights.stem.outputs);
    in_.finish();
    if (const auto& failure = in_.failure()) {
      return std::unexpected(*failure);
    }
    return weights;
  }

 private:
  void label() { in_.word(); }

  void expect(std::size_t value) {
    if (in_.integer() != value) {
      in_.fail_corrupt("the shapes of its layers do not fit together");
    }
  }

  std::size_t count(std::size_t most, const std::string& things) {
    const std::size_t value = in_.integer();
    if (value == 0) {
      in_.fail_corrupt("it has no " + things);
    } else if (value > most) {
      in_.fail("the network is too large: it has " + std::to_string(value) + " " + things +
               ", and Ponnuki runs up to " + std::to_string(most));
    }
    return in_.failure() ? 0 : value;
  }

  std::size_t width(std::size_t wanted) {
    if (wanted == kAnyWidth) {
      return count(kMostChannels, "channels");
    }
    expect(wanted);
    return wanted;
  }

  std::vector<float> block_of(std::size_t size) {
    std::vector<float> values = in_.numbers(size);
    flush_tiny(values);
    return values;
  }

  Layer conv(std::size_t side, std::size_t inputs, std::size_t wanted_outputs) {
    label();
    expect(side);
    expect(side);
    expect(inputs);
    const std::size_t outputs = width(wanted_outputs);
    expect(1);  // The two dilations.
    expect(1);
    return {side, inputs, outputs, block_of(side * side * inputs * outputs)};
  }

  Layer dense(std::size_t inputs, std::size_t wanted_outputs) {
    label();
    expect(inputs);
    const std::size_t outputs = width(wanted_outputs);
    return {1, inputs, outputs, block_of(inputs * outputs)};
  }

  BiasedLayer biased(std::size_t inputs, std::size_t wanted_outputs) {
    Layer layer = dense(inputs, wanted_outputs);
    label();
    expect(layer.outputs);
    std::vector<float> bias = block_of(layer.outputs);
    return {std::move(layer), std::move(bias)};
  }

  Activation activation(std::size_t channels) {
    label();
    expect(channels);
    const float epsilon = in_.number();
    const bool has_scale = in_.integer() != 0;
    const bool has_bias = in_.integer() != 0;
    const std::vector<float> mean = in_.numbers(channels);
    const std::vector<float> variance = in_.numbers(channels);
    Activation folded{has_scale ? in_.numbers(channels) : std::vector<float>(channels, 1),
                      has_bias ? in_.numbers(channels) : std::vector<float>(channels, 0)};
    label();
    for (std::size_t c = 0; c < channels && !in_.failure(); ++c) {
      folded.scale[c] /= std::sqrt(variance[c] + epsilon);
      folded.bias[c] -= mean[c] * folded.scale[c];
      if (!std::isfinite(folded.scale[c]) || !std::isfinite(folded.bias[c])) {
        in_.fail_corrupt("a normalisation has no finite value");
      }
    }
    flush_tiny(folded.scale);
    flush_tiny(folded.bias);
    return folded;
  }

  PoolingBranch pooling_branch(const Layer& beside) {
    PoolingBranch branch;
    branch.conv = conv(beside.side, beside.inputs, kAnyWidth);
    branch.activation = activation(branch.conv.outputs);
    branch.to_bias = dense(kPooledPerChannel * branch.conv.outputs, beside.outputs);
    return branch;
  }

  ResidualBlock residual_block(std::size_t channels) {
    const std::string kind = in_.word();
    if (kind != "ordinary_block" && kind != "gpool_block") {
      in_.fail_corrupt("a block is of an unknown kind");
    }
    label();
    ResidualBlock block;
    block.before = activation(channels);
    block.first = conv(3, channels, kAnyWidth);
    if (kind == "gpool_block") {
      block.pooling = pooling_branch(block.first);
    }
    block.between = activation(block.first.outputs);
    block.second = conv(3, block.first.outputs, channels);
    return block;
  }

  void trunk(Weights& weights) {
    label();
    const std::size_t blocks = count(kMostBlocks, "blocks");
    const std::size_t channels = width(kAnyWidth);
    constexpr int kWidthsThatLayersRepeat = 4;
    for (int i = 0; i < kWidthsThatLayersRepeat; ++i) {
      in_.integer();
    }
    weights.stem = conv(kStemSide, kSpatialInputs, channels);
    weights.global = dense(kGlobalInputs, channels);
    while (weights.blocks.size() < blocks) {
      weights.blocks.push_back(residual_block(channels));
    }
    weights.tip = activation(channels);
  }

  PolicyHead policy_head(std::size_t channels) {
    label();
    PolicyHead head;
    head.conv = conv(1, channels, kAnyWidth);
    head.pooling = pooling_branch(head.conv);
    head.activation = activation(head.conv.outputs);
    head.points = conv(1, head.conv.outputs, 1);
    head.pass = dense(head.pooling.to_bias.inputs, 1);
    return head;
  }

  ValueHead value_head(std::size_t channels) {
    label();
    ValueHead head;
    head.conv = conv(1, channels, kAnyWidth);
    head.activation = activation(head.conv.outputs);
    head.hidden = biased(kPooledPerChannel * head.conv.outputs, kAnyWidth);
    label();
    head.value = biased(head.hidden.layer.outputs, kValueOutputs);
    head.score = biased(head.hidden.layer.outputs, kScoreOutputs);
    head.ownership = conv(1, head.conv.outputs, 1);
    return head;
  }

  FieldReader in_;
};

}  // namespace

std::expected<Weights, std::string> parse_weights(std::span<const std::byte> file) {
  if (file.empty()) {
    return std::unexpected("the network file is empty");
  }
  if (file.size() > std::numeric_limits<int>::max()) {
    return std::unexpected("the network is too large: its file is over 2 GB");
  }
  return WeightsParser(file).parse();
}

}  // namespace ponnuki
