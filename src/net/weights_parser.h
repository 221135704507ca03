#pragma once

#include <cstddef>
#include <expected>
#include <span>
#include <string>

#include "net/weights.h"

namespace ponnuki {

// In the weights that this returns, every layer's shape fits its neighbours.
std::expected<Weights, std::string> parse_weights(std::span<const std::byte> file);

}  // namespace ponnuki
