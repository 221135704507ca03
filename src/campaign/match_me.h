// Fair games for a person of a known rank.
#pragma once

#include "game/setup.h"

namespace ponnuki {

// The rungs are the bots rung-1 to rung-kTopRung.
inline constexpr int kTopRung = 13;

// The set-up made fair for a person of `rank`, in the way that its `pairing` asks:
// Matched seats the bot that is the nearest thing to an equal, given the colours and any odds. That is a
// ranked bot, or a rung beyond either end of the ranks.
// Evened keeps the bot, gives Black to the weaker side, and sets the handicap and the komi.
// Any other set-up, and one that cannot be made fair, comes back as it is.
Setup paired(Setup setup, double rank);

// The set-up of "Play again". `drawn` is the person's colour if it is left to chance.
Setup rematch(Setup setup, Colour drawn, double rank);

}  // namespace ponnuki
