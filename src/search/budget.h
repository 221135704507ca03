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
  // Search on even once the best move can no longer change: the time cannot be saved for later.
  bool spend_all = false;

  bool is_set() const { return visits || seconds; }
};

}  // namespace ponnuki
