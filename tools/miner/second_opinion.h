#pragma once

#include "problems/catalogue.h"

// A proof holds inside its zone. These look for problems whose answer would be different on the whole board.
namespace ponnuki::miner {

// False if a ladder, which may run far beyond the zone, captures stones that the solution takes to be safe.
bool agrees_with_ladders(const Problem& problem, const Solution& solution);

// False if a short search with more room, and more liberties needed for escape, finds other answers.
bool holds_in_wider_zone(const CatalogueEntry& entry);

}  // namespace ponnuki::miner
