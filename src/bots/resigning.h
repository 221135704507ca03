#pragma once

#include "rules/position.h"
#include "search/analysis.h"
#include "search/playout_search.h"

// When a bot offers to resign. A narrow loss is always played out: people make mistakes, and the count is
// worth seeing.
namespace ponnuki {

// Whether the game has gone on long enough to be given up.
bool is_late_enough_to_resign(const Position& position);

// Whether the side to move is lost even after the move that its search chose.
bool is_hopeless(const Position& position, const Candidate& by_network);
bool is_hopeless(const Position& position, const PlayoutChoice& by_playouts);

}  // namespace ponnuki
