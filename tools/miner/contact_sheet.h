#pragma once

#include <span>
#include <string>

#include "problems/catalogue.h"

namespace ponnuki::miner {

// An SVG picture of many problems. Targets have a triangle, answers a green dot and the tempting move a red
// cross.
std::string contact_sheet(std::span<const CatalogueEntry> entries);

}  // namespace ponnuki::miner
