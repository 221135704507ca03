#pragma once

#include "problems/theme.h"

namespace ponnuki {

// What the player is asked to do about the target. It names the result, and never the way to it.
enum class Aim : std::uint8_t {
  Capture,
  // Any one of several chains.
  CaptureEither,
  Escape,
  Connect,
  Cut,
  WinRace,
  Live,
  Kill,
  AttackByKo,
  DefendByKo,
  Seki,
  CloseBorder,
};

// `goal` is what the side to move achieves. A book's problem has no theme.
Aim aim_in(const Problem& problem, Achievement goal, std::optional<Theme> theme);

}  // namespace ponnuki
