#include "cli/match/sprt.h"

#include <gtest/gtest.h>

#include <cmath>

#include "rules/random.h"

namespace ponnuki::testing {
namespace {

// Of 200 tests of 0 against 60 Elo, those that accept 60.
int accepted_with(double elo) {
  const double chance = 1 / (1 + std::pow(10, -elo / 400));
  Random random(1);
  const auto game = [&] { return random.fraction() < chance ? 1 : 0; };
  int accepted = 0;
  for (int test = 0; test < 200; ++test) {
    Sprt sprt(0, 60);
    while (sprt.outcome() == Sprt::Outcome::Undecided) sprt.add_pair(game() + game());
    accepted += sprt.outcome() == Sprt::Outcome::Upper ? 1 : 0;
  }
  return accepted;
}

}  // namespace

TEST(Sprt, ErrsAboutOnceInTwentyEitherWay) {
  EXPECT_NEAR(accepted_with(0), 10, 8);
  EXPECT_NEAR(accepted_with(60), 190, 8);
}

// With only whole pairs won or lost, the pairs are coin tosses and Wald's ratio is exact.
TEST(Sprt, AgreesWithWaldOnCoinTosses) {
  Sprt sprt(0, 400 * std::log10(0.6 / 0.4));
  for (int pair = 0; pair < 50; ++pair) sprt.add_pair(pair < 30 ? 2 : 0);
  EXPECT_NEAR(sprt.log_likelihood_ratio(), 30 * std::log(0.6 / 0.5) + 20 * std::log(0.4 / 0.5), 0.001);
}

TEST(Sprt, AFewWinsDecideNothing) {
  Sprt sprt(0, 30);
  for (int pair = 0; pair < 5; ++pair) sprt.add_pair(2);
  EXPECT_EQ(sprt.outcome(), Sprt::Outcome::Undecided);
}

}  // namespace ponnuki::testing
