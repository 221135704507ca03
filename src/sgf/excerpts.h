#pragma once

#include "sgf/record.h"

// Parts of a record, as short records of their own, for links.
namespace ponnuki {

// The main line's stones, with the players, the terms and the result. No comments, marks or times.
Record game_alone(const Record& record);

// The board at a node, as set-up stones, with that node's marks and comment. A ko that may not be retaken
// at once is kept by starting one move earlier.
Record position_alone(const Record& record, NodeId node);

}  // namespace ponnuki
