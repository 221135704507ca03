#pragma once

#include <iosfwd>

#include "net/evaluator.h"
#include "problems/catalogue.h"

namespace ponnuki::miner {

// Rates candidates and chooses the best-looking that can be proven, with most at the easy end of each theme.
// The result is in order of id. `log` gets a line for each theme.
std::vector<CatalogueEntry> select_problems(std::vector<CatalogueEntry> candidates, Evaluator& network,
                                            std::ostream& log);

// How many problems of a theme the catalogue should hold.
int quota_of(Theme theme);

}  // namespace ponnuki::miner
