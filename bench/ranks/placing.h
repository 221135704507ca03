// The trials that find where a player stands among the ranked bots.
#pragma once

#include "arena.h"

namespace ponnuki {

// The rank of every other bot on this board. Prints the figures of campaign/strength.cpp.
void place_other_bots(const Arena& arena, int size, int games);

// Ten newcomers of known rank each play `games` of Match me. On 19x19 they are the yardstick, where it has
// their rank, and elsewhere ranked bots.
void place_newcomers(const Arena& arena, int size, int games);

}  // namespace ponnuki
