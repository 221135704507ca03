// The layers of a KataGo version 8 network, as its file gives them.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace ponnuki {

inline constexpr std::size_t kSpatialInputs = 22;
inline constexpr std::size_t kGlobalInputs = 19;
inline constexpr std::size_t kValueOutputs = 3;
inline constexpr std::size_t kScoreOutputs = 4;
inline constexpr std::size_t kStemSide = 5;

// A square convolution without bias. A dense layer is one whose side is 1.
struct Layer {
  std::size_t side = 1;
  std::size_t inputs = 0;
  std::size_t outputs = 0;
  std::vector<float> weights;

  float at(std::size_t y, std::size_t x, std::size_t in, std::size_t out) const {
    return weights[(((((y * side) + x) * inputs) + in) * outputs) + out];
  }
};

// Per channel: max(0, value * scale + bias). The file's mean and variance are folded in.
struct Activation {
  std::vector<float> scale;
  std::vector<float> bias;
};

// A convolution that is pooled over the board, to become a bias of the one beside it.
struct PoolingBranch {
  Layer conv;
  Activation activation;
  Layer to_bias;
};

struct ResidualBlock {
  Activation before;
  Layer first;
  std::optional<PoolingBranch> pooling;
  Activation between;
  Layer second;
};

struct PolicyHead {
  Layer conv;
  PoolingBranch pooling;
  Activation activation;
  Layer points;
  Layer pass;
};

struct BiasedLayer {
  Layer layer;
  std::vector<float> bias;
};

struct ValueHead {
  Layer conv;
  Activation activation;
  BiasedLayer hidden;
  BiasedLayer value;
  BiasedLayer score;
  Layer ownership;
};

struct Weights {
  std::string name;
  Layer stem;
  Layer global;
  std::vector<ResidualBlock> blocks;
  Activation tip;
  PolicyHead policy;
  ValueHead value;
};

}  // namespace ponnuki
