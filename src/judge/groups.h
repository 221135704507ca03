#pragma once

#include <vector>

#include "judge/fates.h"
#include "rules/verdict.h"

namespace ponnuki {

// Gathers the chains that live or die together, and finds each group's reason: its eyes, or its seki.
std::vector<GroupVerdict> form_groups(const Grid& grid, const Fates& fates);

}  // namespace ponnuki
