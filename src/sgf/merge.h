#pragma once

#include <optional>

#include "sgf/record.h"

namespace ponnuki {

// Two copies of one game, joined: every node and property of either. What `own` has keeps its order, and
// what only `other` has comes after it, so joining `other` again changes nothing.
// Empty when the main lines differ, or when the copies give one property of a node different values.
std::optional<Record> merge_records(Record own, const Record& other);

}  // namespace ponnuki
