#pragma once

#include "net/evaluator.h"
#include "rules/random.h"

namespace ponnuki {

// The ranks that KaTrain calibrated.
inline constexpr int kWeakestYardstickKyu = 18;

// A sparring partner of known rank on 19x19: the "calibrated rank" method that bale-go and Sander Land
// published with KaTrain. It is shown a random share of the legal moves, and plays the one with the best
// prior. `kyu` goes on through 0, which is 1 dan.
Point yardstick_move(const Position& position, int kyu, Evaluator& referee, Random& random);

}  // namespace ponnuki
