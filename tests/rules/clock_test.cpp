#include "rules/clock.h"

#include <gtest/gtest.h>

#include "rules/random.h"

namespace ponnuki::testing {
namespace {

TimeLeft after_move_of(GameClock& clock, double seconds) {
  clock.spend(seconds);
  if (!clock.has_run_out()) clock.press();
  return clock.left();
}

TEST(Clocks, AbsoluteTimeOnlyRunsDown) {
  GameClock clock({.main_seconds = 60});
  EXPECT_EQ(after_move_of(clock, 59.5), (TimeLeft{0.5, 0}));
  EXPECT_EQ(after_move_of(clock, 7), (TimeLeft{0, 0}));
  EXPECT_TRUE(clock.has_run_out());
}

TEST(Clocks, FischerAddsItsIncrementAfterTheMove) {
  GameClock clock({.main_seconds = 60, .increment_seconds = 10});
  EXPECT_EQ(after_move_of(clock, 4), (TimeLeft{66, 0}));
  clock.spend(66);
  EXPECT_TRUE(clock.has_run_out());
}

TEST(Clocks, ByoYomiKeepsAPeriodUnlessItIsOverrun) {
  GameClock clock({.main_seconds = 60, .period_seconds = 30, .periods = 5});
  EXPECT_EQ(after_move_of(clock, 50), (TimeLeft{10, 0}));
  EXPECT_EQ(after_move_of(clock, 39), (TimeLeft{30, 5}));
  EXPECT_EQ(after_move_of(clock, 29.9), (TimeLeft{30, 5}));
  EXPECT_EQ(after_move_of(clock, 30), (TimeLeft{30, 4}));
  EXPECT_EQ(after_move_of(clock, 95), (TimeLeft{30, 1}));
  clock.spend(30);
  EXPECT_TRUE(clock.has_run_out());
}

// As KGS counts: the move that enters overtime is its first stone, and the last stone brings a whole period.
TEST(Clocks, CanadianTimeSharesAPeriodAmongItsStones) {
  GameClock clock({.main_seconds = 60, .period_seconds = 100, .period_stones = 3});
  EXPECT_EQ(after_move_of(clock, 70), (TimeLeft{90, 2}));
  EXPECT_EQ(after_move_of(clock, 80), (TimeLeft{10, 1}));
  EXPECT_EQ(after_move_of(clock, 9), (TimeLeft{100, 3}));
  clock.spend(100);
  EXPECT_TRUE(clock.has_run_out());
}

TEST(Clocks, WithoutMainTimeOvertimeBeginsAtOnce) {
  EXPECT_EQ(GameClock({.period_seconds = 10, .periods = 3}).left(), (TimeLeft{10, 3}));
  EXPECT_EQ(GameClock({.period_seconds = 300, .period_stones = 25}).left(), (TimeLeft{300, 25}));
}

TEST(Clocks, TimeSpentInPiecesIsTheSameAsAtOnce) {
  Random random(1);
  for (const TimeRules& rules : {TimeRules{20, 5, 0, 4}, TimeRules{20, 30, 5}, TimeRules{40, 0, 0, 0, 3}}) {
    for (int trial = 0; trial < 100; ++trial) {
      GameClock whole(rules);
      GameClock pieces(rules);
      const int quarters = random.below(240);
      whole.spend(quarters / 4.0);
      for (int quarter = 0; quarter < quarters; ++quarter) pieces.spend(0.25);
      EXPECT_EQ(pieces.left(), whole.left()) << quarters;
    }
  }
}

}  // namespace
}  // namespace ponnuki::testing
