#pragma once

#include "sgf/line.h"
#include "wire/json.h"

// What the page shows of a record.
namespace ponnuki {

Json sgf_error_view(const SgfError& error);
// Null when the line can be played to its end.
Json unplayable_view(const Line& line);
// The players, the result and the last board of the main line.
Json summary_view(const Record& record);

}  // namespace ponnuki
