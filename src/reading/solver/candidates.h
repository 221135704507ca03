#pragma once

#include "reading/solver/problem.h"

namespace ponnuki::solver {

// Stones that may be at stake, and in what way.
struct Candidate {
  Stake stake;
  std::vector<Point> stones;
};

// The fights that a player would look at, from shape alone, the most important first. With `marked` stones,
// the likeliest meanings of those marks.
std::vector<Candidate> find_candidates(const Grid& grid, const std::vector<Point>& marked);

}  // namespace ponnuki::solver
