#pragma once

#include "net/evaluator.h"
#include "problems/catalogue.h"

// How a problem looks to a player who has yet to read it. The network's policy stands for that first look.
namespace ponnuki::miner {

// Both are in bits, so that their sum is the logarithm of the work of a player who guesses lines until one
// works, and checks each by reading.
struct Difficulty {
  // How unlikely it is that a first look finds the key moves.
  double surprise = 0;
  // The positions that a fresh solver searches for its proof.
  double reading = 0;
};

// Black must be to move, and must have something at stake.
Difficulty measure_difficulty(const Problem& problem, Evaluator& network);
int rating_of(Difficulty difficulty);

// The likeliest wrong first move among those that would work if White did not answer.
std::optional<Point> tempting_move(const CatalogueEntry& entry, Evaluator& network);

}  // namespace ponnuki::miner
