#pragma once

#include <functional>
#include <optional>

namespace ponnuki {

// Seconds since any fixed moment.
using Clock = std::function<double()>;

// A search stops at whichever limit it reaches first.
struct Budget {
  std::optional<int> visits;
  std::optional<double> seconds;
};

}  // namespace ponnuki
