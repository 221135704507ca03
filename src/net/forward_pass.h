#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "net/kernels.h"
#include "net/network.h"
#include "net/tensors.h"

namespace ponnuki {

// Runs a network on boards of one size, on one thread.
class ForwardPass {
 public:
  ForwardPass(std::shared_ptr<const Network> network, const Kernels& kernels, std::size_t width,
              std::size_t height);

  bool fits(const NetworkInputs& inputs) const {
    return inputs.width == space_.width && inputs.height == space_.height;
  }
  NetworkOutputs run(const NetworkInputs& inputs);

 private:
  enum class Pooling : std::uint8_t { WithMaximum, ForValue };

  void run_stem(const NetworkInputs& inputs);
  void run_block(const ResidualBlock& block, const PackedBlock& packed);
  void run_heads(NetworkOutputs& outputs);
  // Convolves the input last transformed, and pools the first `channels` of the result.
  std::vector<float> convolve_and_pool(const PackedConv& conv, std::size_t channels, Pooling kind);
  // Convolves the input last transformed, and adds `extra` to each point before the activation.
  void convolve_with(const PackedConv& conv, std::span<const float> extra);
  std::vector<float> project(std::span<const float> weights);

  std::shared_ptr<const Network> network_;
  Kernels kernels_;
  const PackedNetwork* packed_;
  Workspace space_;
  AlignedVector<float> empty_trunk_;  // The first layer's output for plane 0, which is 1 everywhere.
};

}  // namespace ponnuki
