#pragma once

#include "rules/clock.h"
#include "rules/position.h"
#include "search/budget.h"

namespace ponnuki {

// One side's clock, and how much of it a move may take.
class TimePlan {
 public:
  explicit TimePlan(const TimeRules& rules) : clock_(rules) {}
  explicit TimePlan(const GameClock& clock) : clock_(clock) {}

  // Sets the clock as GTP's time_left reports it: see TimeLeft.
  void set_left(double seconds, int count) { clock_ = GameClock(clock_.rules(), {seconds, count}); }
  // Charges a whole move, for a controller that does not report the clock after each.
  void spend(double seconds);
  Budget budget(const Position& position) const;

 private:
  GameClock clock_;
};

}  // namespace ponnuki
