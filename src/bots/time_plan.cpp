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

void TimePlan::spend(double seconds) {
  clock_.spend(seconds);
  clock_.press();
}

Budget TimePlan::budget(const Position& position) const {
  const auto safely = [](double seconds) {
    return std::max({0.0, seconds * kSafeTimeShare - kLagSeconds, seconds / 2});
  };
  const TimeRules& rules = clock_.rules();
  const TimeLeft left = clock_.left();
  if (left.in_overtime()) {
    return {.seconds = safely(left.seconds / clock_.moves_due()), .spend_all = clock_.moves_due() == 1};
  }
  const double moves_left = kSpareMoves + static_cast<double>(position.board().empty_points().size()) / 2;
  const double overtime_share = rules.period_seconds / std::max(1, rules.period_stones);
  // The increment comes only after the move, so half of the clock stays in hand.
  const double increment_share = std::min(rules.increment_seconds, left.seconds / 2);
  return {.seconds = safely(left.seconds / moves_left + overtime_share + increment_share)};
}

}  // namespace ponnuki
