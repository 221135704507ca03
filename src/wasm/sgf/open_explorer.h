#pragma once

#include "sgf/explorer.h"
#include "wire/json.h"

namespace ponnuki {

// One record is open at a time: it may run to megabytes, too much to send with every step.
Explorer& explorer();

// From the field `node`.
NodeId read_node(const JsonReader& in);

// What the page knows of a record as a whole.
Json whole_record_view(const Explorer& source);

}  // namespace ponnuki
