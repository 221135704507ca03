#pragma once

#include <optional>

#include "game/record.h"

namespace ponnuki {

// One record for two copies of a game, as when a backup is restored. It is `own` unless the other copy has
// gone further, and never takes away a move, or forgets help or absolute time used, that `own` has. Nothing
// when the copies have parted.
std::optional<GameRecord> merge_games(const GameRecord& own, const GameRecord& other);

}  // namespace ponnuki
