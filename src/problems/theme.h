#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "reading/solver/solver.h"

namespace ponnuki {

// What a problem teaches, in the order in which a beginner meets them. docs/problems.md defines each.
enum class Theme : std::uint8_t {
  Capture,
  Escape,
  Connect,
  Cut,
  DoubleAtari,
  Ladder,
  Net,
  Snapback,
  Race,
  Live,
  Kill,
  Ko,
  Seki,
  Border,
};

// Indexed by Theme. The data, the command line and stored progress all use these.
inline constexpr auto kThemeNames =
    std::to_array<std::string_view>({"capture", "escape", "connect", "cut", "double-atari", "ladder", "net",
                                     "snapback", "race", "live", "kill", "ko", "seki", "border"});

constexpr std::string_view theme_name(Theme theme) {
  return kThemeNames.at(static_cast<std::size_t>(theme));
}

constexpr std::optional<Theme> theme_named(std::string_view name) {
  for (std::size_t i = 0; i < kThemeNames.size(); ++i) {
    if (kThemeNames.at(i) == name) return static_cast<Theme>(i);
  }
  return std::nullopt;
}

// What the player achieves with a right answer.
constexpr Achievement goal_of(Theme theme) {
  if (theme == Theme::Ko) return Achievement::Ko;
  return theme == Theme::Seki ? Achievement::Seki : Achievement::Success;
}

}  // namespace ponnuki
