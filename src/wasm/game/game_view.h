#pragma once

#include "game/game.h"
#include "wire/json.h"

namespace ponnuki {

// The record to store, and all that the page shows of it: `Game` in web/src/platform/engine/game-calls.ts.
Json game_view(const Game& game);

}  // namespace ponnuki
