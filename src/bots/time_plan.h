#pragma once

#include "rules/position.h"
#include "search/budget.h"

namespace ponnuki {

struct TimeRules {
  double main_seconds = 0;
  // Without overtime, 0.
  double period_seconds = 0;
  // Canadian overtime: the stones due in each period. Otherwise 0.
  int period_stones = 0;
  // Japanese byo-yomi: how many periods may be overrun. Otherwise 0.
  int periods = 0;
};

// One side's clock, and how much of it a move may take.
class TimePlan {
 public:
  explicit TimePlan(const TimeRules& rules);

  // Sets the clock as GTP's time_left reports it. `count` is 0 in main time; then stones left (Canadian) or
  // periods left.
  void set_left(double seconds, int count);
  // Runs the clock down, for a controller that does not report it after every move.
  void spend(double seconds);
  Budget budget(const Position& position) const;

 private:
  void start_period();

  TimeRules rules_;
  bool in_overtime_ = false;
  double seconds_left_;
  int stones_left_ = 1;
};

}  // namespace ponnuki
