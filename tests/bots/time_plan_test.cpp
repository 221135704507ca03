#include "bots/time_plan.h"

#include <gtest/gtest.h>

namespace ponnuki::testing {

TEST(TimePlan, UsesNearlyAllOfAByoYomiPeriod) {
  TimePlan plan({.period_seconds = 5, .periods = 3});
  plan.set_left(5, 3);
  const Budget budget = plan.budget(Position(Size::square(9)));
  EXPECT_GT(*budget.seconds, 4.5);
  EXPECT_LT(*budget.seconds, 5);
  EXPECT_TRUE(budget.spend_all);
}

TEST(TimePlan, SharesACanadianPeriodAmongItsStones) {
  TimePlan plan({.period_seconds = 30, .period_stones = 10});
  double left = 30;
  for (int stone = 0; stone < 10; ++stone) {
    const double seconds = *plan.budget(Position(Size::square(9))).seconds;
    EXPECT_GT(seconds, 2.5);
    plan.spend(seconds);
    left -= seconds;
  }
  EXPECT_GT(left, 0);
  EXPECT_GT(*plan.budget(Position(Size::square(9))).seconds, 2.5);
}

TEST(TimePlan, NeverRunsOutOfSuddenDeathTime) {
  TimePlan plan({.main_seconds = 60});
  double left = 60;
  for (int move = 0; move < 300; ++move) {
    const double seconds = *plan.budget(Position(Size::square(19))).seconds + 0.02;
    plan.spend(seconds);
    left -= seconds;
  }
  EXPECT_GT(left, 5);
}

TEST(TimePlan, LivesOnAFischerIncrementWithoutSpendingItBeforeItComes) {
  GameClock clock({.main_seconds = 5, .increment_seconds = 10});
  double seconds = 0;
  for (int move = 0; move < 100; ++move) {
    seconds = *TimePlan(clock).budget(Position(Size::square(19))).seconds;
    clock.spend(seconds + 0.5);
    ASSERT_FALSE(clock.has_run_out()) << move;
    clock.press();
  }
  EXPECT_GT(seconds, 9);
}

}  // namespace ponnuki::testing
