// How strong each bot is, and what stones and komi are worth, in ranks. All of it was measured by the trials
// in docs/opponents.md, on 9x9, 13x13 and 19x19. Other boards lie between those, or take the nearest.
#pragma once

#include <optional>
#include <string_view>

#include "rules/size.h"

namespace ponnuki {

// On the scale of rules/rank.h, which goes on beyond 30 kyu and 3 dan.
struct Strength {
  double rank = 0;
  // How far the truth may lie to either side.
  double error = 0;
};

// Nothing for a bot that has not been measured.
std::optional<Strength> strength_of(std::string_view bot, Size size);
// Whether its strength follows the device, so that only a range can be given.
bool thinks_by_time(std::string_view bot);

struct BoardScale {
  // What a lead of one rank adds to the logarithm of the odds of winning.
  double log_odds_per_rank = 0;
  // For each handicap stone after the first.
  double ranks_per_stone = 0;
  double points_per_rank = 0;
};

BoardScale scale_of(Size size);

// How a game's start differs from an even one.
struct Odds {
  int handicap = 0;
  // What White receives beyond the komi of an even game.
  double extra_komi = 0;

  bool operator==(const Odds&) const = default;
};

// What the odds are worth to Black, in ranks.
double black_advantage(Odds odds, Size size);

}  // namespace ponnuki
