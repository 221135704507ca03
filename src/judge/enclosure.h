#pragma once

#include <optional>

#include "judge/fight.h"

namespace ponnuki {

// Whose each point is taken to be before any fight is read. Cell::Empty where that is in doubt.
struct Presumption {
  Grid proven;
  Grid likely;
};

// The fight over the chain at `stone`, walled in by chains that live without it. Nothing when it lies too
// open to be read to the end.
// With `favoured`, that side is given all open ground and outside liberties as walls. The fight is then
// smaller, and whatever the other side achieves in it holds on the real board too.
std::optional<Fight> enclose(const Grid& grid, Point stone, const Presumption& presumption,
                             std::optional<Colour> favoured = {});

}  // namespace ponnuki
