#pragma once

#include "coach/finding.h"
#include "coach/sequel.h"

namespace ponnuki {

// Why `played` is worse than `best`. The rules or reading establish each fact; the two searches
// then say whether it mattered, so that a true but idle remark is not given as the cause.
Finding find_cause(MoveReader& reader, const Sequel& played, const Sequel& best);

}  // namespace ponnuki
