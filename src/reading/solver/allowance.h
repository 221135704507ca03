#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <utility>

#include "search/budget.h"

namespace ponnuki {

// What a search may still spend. A node is one position searched. Without a clock, results are the same on
// every machine. Not thread-safe: give each thread its own.
class Allowance {
 public:
  static constexpr std::int64_t kUnlimited = std::numeric_limits<std::int64_t>::max();

  explicit Allowance(std::int64_t nodes) : limit_(nodes) {}
  Allowance(std::int64_t nodes, double seconds, Clock clock)
      : limit_(nodes), deadline_(clock() + seconds), clock_(std::move(clock)) {}

  bool is_spent() const { return used_ >= limit_ || is_late_; }
  std::int64_t used() const { return used_; }

  void spend_node() {
    if (++used_ % kNodesPerLook == 0 && clock_) is_late_ = clock_() >= deadline_;
  }

  // Runs `work`, for which this allowance is spent after at most `nodes` more.
  auto within(std::int64_t nodes, auto work) {
    const std::int64_t limit = std::exchange(limit_, used_ + std::min(nodes, limit_ - used_));
    auto result = work();
    limit_ = limit;
    return result;
  }

 private:
  // Between looks at the clock: about a millisecond.
  static constexpr int kNodesPerLook = 1024;

  std::int64_t limit_;
  std::int64_t used_ = 0;
  bool is_late_ = false;
  double deadline_ = 0;
  Clock clock_;
};

}  // namespace ponnuki
