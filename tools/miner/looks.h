#pragma once

#include "problems/catalogue.h"

namespace ponnuki::miner {

// How far a problem is from one that a book would print: 0 is best. Nothing if it should not be printed.
std::optional<int> blemishes(const CatalogueEntry& entry);

}  // namespace ponnuki::miner
