#include "cli/match/elo.h"

#include <gtest/gtest.h>

#include <cmath>

namespace ponnuki::testing {

TEST(Elo, ThreeWinsInFourIsAbout190) {
  const Elo elo = Elo::of_score(75, 100);
  EXPECT_NEAR(elo.difference, 190, 2);
  EXPECT_NEAR(elo.low, 113, 2);
  EXPECT_NEAR(elo.high, 269, 2);
}

TEST(Elo, ACleanSweepHasOnlyALowerBound) {
  EXPECT_TRUE(std::isinf(Elo::of_score(10, 10).high));
  EXPECT_NEAR(Elo::of_score(10, 10).low, 166, 2);
}

TEST(Elo, ErrorsAddInQuadratureAlongAChain) {
  const Elo sum = Elo{100, 70, 130} + -Elo{50, 10, 90};
  EXPECT_DOUBLE_EQ(sum.difference, 50);
  EXPECT_DOUBLE_EQ(sum.high, 100);
}

}  // namespace ponnuki::testing
