#include "net/tensors.h"

#include <algorithm>

namespace ponnuki {

// The planes of a point are fewer than a float's 24 bits.
std::vector<float> NetworkInputs::flattened() const {
  std::vector<float> flat{static_cast<float>(width), static_cast<float>(height)};
  flat.insert(flat.end(), global.begin(), global.end());
  flat.insert(flat.end(), planes.begin(), planes.end());
  return flat;
}

NetworkInputs NetworkInputs::from_flat(std::span<const float> flat) {
  NetworkInputs inputs{static_cast<std::size_t>(flat[0]), static_cast<std::size_t>(flat[1])};
  std::ranges::copy(flat.subspan(2, kGlobalInputs), inputs.global.begin());
  inputs.planes.assign(flat.begin() + 2 + kGlobalInputs, flat.end());
  return inputs;
}

// Each array follows its length.
std::vector<float> NetworkOutputs::flattened() const {
  std::vector<float> flat{pass};
  for (const auto* part : {&policy, &value, &score, &ownership}) {
    flat.push_back(static_cast<float>(part->size()));
    flat.insert(flat.end(), part->begin(), part->end());
  }
  return flat;
}

NetworkOutputs NetworkOutputs::from_flat(std::span<const float> flat) {
  auto next = flat.begin();
  NetworkOutputs outputs{.pass = *next++};
  for (auto* part : {&outputs.policy, &outputs.value, &outputs.score, &outputs.ownership}) {
    const auto length = static_cast<std::ptrdiff_t>(*next++);
    part->assign(next, next + length);
    next += length;
  }
  return outputs;
}

}  // namespace ponnuki
