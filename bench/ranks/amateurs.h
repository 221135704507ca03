// The ranked bots beside people. The file has a line of JSON for each game, with its `sgf` and the ranks of
// `black` and `white`, as in "11k" or "3d". The first, third and every odd game are for fitting, and the
// others for testing.
#pragma once

#include <filesystem>

#include "arena.h"

namespace ponnuki {

// Prints the weights of bots/habits.h.
void fit_habits(const Arena& arena, const std::filesystem::path& games);

// Puts the bot and the yardstick of each person's rank in that person's seat, and compares the three moves.
void compare_with_people(const Arena& arena, const std::filesystem::path& games);

}  // namespace ponnuki
