// What goes into the network and what comes out. Point (x, y) has the index y * width + x.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "net/weights.h"

namespace ponnuki {

struct NetworkInputs {
  std::size_t width = 0;
  std::size_t height = 0;
  // Bit p of a point is its value in plane p. Plane 0, the board itself, is implied.
  std::vector<std::uint32_t> planes;
  std::array<float, kGlobalInputs> global{};

  // As one array, to send to another worker.
  std::vector<float> flattened() const;
  static NetworkInputs from_flat(std::span<const float> flat);
};

// Before softmax, tanh and scaling.
struct NetworkOutputs {
  std::vector<float> policy;
  float pass = 0;
  std::vector<float> value;
  std::vector<float> score;
  std::vector<float> ownership;

  std::vector<float> flattened() const;
  static NetworkOutputs from_flat(std::span<const float> flat);
};

}  // namespace ponnuki
