// The trials that set the ranked bots on the scale, and measure the scale on each board.
#pragma once

#include "arena.h"

namespace ponnuki {

// On 19x19, every second rank from 18 kyu to 3 dan against the yardstick of that rank.
void against_yardstick(const Arena& arena, int games);

// On 19x19, every third rank below 18 kyu against the one three ranks up, with three moves' start.
void below_yardstick(const Arena& arena, int games);

// Every third rank against the next, and every sixth likewise, and a curve through the results. Then games at
// odds, to find what stones and komi are worth. Prints the figures of campaign/strength.cpp.
void measure_board(const Arena& arena, int size, int games);

}  // namespace ponnuki
