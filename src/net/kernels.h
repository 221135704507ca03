// The vector arithmetic of the network, compiled once for each instruction set.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "net/packing.h"
#include "net/workspace.h"

namespace ponnuki {

// What becomes of a convolution's result before its activation.
enum class Residual : std::uint8_t { None, AddToTrunk };

struct Kernels {
  std::string_view name;
  std::size_t panel;  // Output channels multiplied at once.

  // Adds to the trunk the stamp of every plane whose bit is set at each point.
  void (*stamp)(Workspace&, const PackedNetwork&, std::span<const std::uint32_t> planes);
  // Adds `global` to every point of the trunk, and activates it.
  void (*activate_stem)(Workspace&, std::span<const float> global, const Activation&);
  // Transforms and quantizes the active map, as the input of any number of convolutions with this one's tile
  // and inputs.
  void (*transform_input)(Workspace&, const PackedConv&);
  // Convolves that input and activates it with `bias`, into the active map.
  void (*convolve)(Workspace&, const PackedConv&, std::span<const float> bias, Residual);
  // The sum and the maximum over the board of the active map's first channels.
  void (*pool)(const Workspace&, std::span<float> sums, std::span<float> maxima);
  // The dot product of `weights` with each point of the active map.
  void (*project)(const Workspace&, std::span<const float> weights, std::span<float> points);
};

// Those that this processor can run, fastest first.
std::vector<Kernels> runnable_kernels();

}  // namespace ponnuki
