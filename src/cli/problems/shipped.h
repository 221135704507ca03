#pragma once

#include <string_view>

namespace ponnuki {

// Every part of problems/, joined. The build writes its definition.
std::string_view shipped_problems();

}  // namespace ponnuki
