#include "bots/time_plan.h"

#include <algorithm>

namespace ponnuki {
namespace {

// All by judgement.

// A move is given this share of its time, less a margin for the last evaluation and for sending the reply.
constexpr double kSafeTimeShare = 0.97;
constexpr double kLagSeconds = 0.2;
// Main time is shared among one move for every two empty points, and this many more.
constexpr double kSpareMoves = 15;

}  // namespace

TimePlan::TimePlan(const TimeRules& rules) : rules_(rules), seconds_left_(rules.main_seconds) {
  spend(0);
}

void TimePlan::start_period() {
  in_overtime_ = true;
  seconds_left_ = rules_.period_seconds;
  stones_left_ = std::max(1, rules_.period_stones);
}

void TimePlan::set_left(double seconds, int count) {
  in_overtime_ = count > 0;
  seconds_left_ = seconds;
  stones_left_ = rules_.periods > 0 ? 1 : count;
  if (!in_overtime_) spend(0);
}

void TimePlan::spend(double seconds) {
  seconds_left_ -= seconds;
  if (rules_.period_seconds == 0) return;
  if (in_overtime_) {
    if (--stones_left_ <= 0) start_period();
  } else if (seconds_left_ <= 0) {
    const double overrun = -seconds_left_;
    start_period();
    if (stones_left_ > 1) seconds_left_ -= overrun;
  }
}

Budget TimePlan::budget(const Position& position) const {
  const auto safely = [](double seconds) {
    return std::max({0.0, seconds * kSafeTimeShare - kLagSeconds, seconds / 2});
  };
  if (in_overtime_) return {.seconds = safely(seconds_left_ / stones_left_), .spend_all = stones_left_ == 1};

  const double moves_left = kSpareMoves + static_cast<double>(position.board().empty_points().size()) / 2;
  const double overtime_share = rules_.period_seconds / std::max(1, rules_.period_stones);
  return {.seconds = safely(std::max(0.0, seconds_left_) / moves_left + overtime_share)};
}

}  // namespace ponnuki
