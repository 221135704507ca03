#pragma once

#include <algorithm>
#include <functional>

namespace ponnuki {

// The visits of the two most visited moves. A search may stop once the visits to come could not close the
// gap.
struct VisitLead {
  VisitLead(const auto& moves, auto visits_of) {
    for (const auto& move : moves) {
      const int visits = std::invoke(visits_of, move);
      second = std::max(second, std::min(most, visits));
      most = std::max(most, visits);
    }
  }

  int gap() const { return most - second; }

  int most = 0;
  int second = 0;
};

}  // namespace ponnuki
