#pragma once

#include "problems/catalogue.h"
#include "sgf/record.h"

// One of our problems as SGF, in the form that problem books and their readers use.
namespace ponnuki {

// The stones, the side to move, and triangles on the target.
Record position_record(const CatalogueEntry& entry);

// The same with its task, a variation for each answer that ends in "Correct.", and one for the tempting move
// that ends in "Wrong."
Record solution_record(const CatalogueEntry& entry);

}  // namespace ponnuki
