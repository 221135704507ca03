#pragma once

#include <cstdint>
#include <optional>

#include "judge/fight.h"

namespace ponnuki {

// What is believed of a stone before its fight is read.
enum class Footing : std::uint8_t { Doubtful, Falling, Standing, Proven };

// The fight over the chain at `stone`, walled in by standing chains that have room of their own behind
// them. Nothing when it lies too open to be read to the end.
std::optional<Fight> enclose(const Grid& grid, Point stone, const PointMap<Footing>& footings);

}  // namespace ponnuki
