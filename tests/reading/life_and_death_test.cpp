#include "reading/life_and_death.h"

#include <gtest/gtest.h>

#include "rules/life.h"
#include "support/diagram.h"

namespace ponnuki::testing {
namespace {

// `corner` sits on a black wall that lives unconditionally. Nothing else is assumed.
std::optional<Fate> read_in(const std::string& corner, const std::string& vertex, int steps = 50'000) {
  const Grid grid = grid_of(corner + "\nX X X X X X X X X\n. X . X X X X X X");
  const Grid proven = pass_alive_area(grid);
  FightSolver solver(steps);
  return solve_life_and_death(grid, grid.connected(at(grid, vertex)), {proven, proven}, solver, steps);
}

TEST(LifeAndDeath, KnowsTheEyeShapes) {
  EXPECT_EQ(read_in("X X O . . O X X X\nX X O O O O X X X", "C3"), Fate::Dies);
  EXPECT_EQ(read_in("X O . . . O X X X\nX O O O O O X X X", "C3"), Fate::Unsettled);
  EXPECT_EQ(read_in("X O . . . . O X X\nX O O O O O O X X", "C3"), Fate::Lives);
  EXPECT_EQ(read_in("X O . . O X X X X\nX O . . O X X X X\nX O O O O X X X X", "C3"), Fate::Dies);
  EXPECT_EQ(read_in("X O . . . O X X X\nX O . . O O X X X\nX O O O O X X X X", "C3"), Fate::Unsettled);
  EXPECT_EQ(read_in("X O . X . O X X X\nX O . . O O X X X\nX O O O O X X X X", "C3"), Fate::Dies);
  EXPECT_EQ(read_in("X O . . . O X X X\nX O . . . O X X X\nX O O O O O X X X", "C3"), Fate::Lives);
}

TEST(LifeAndDeath, SeesAFalseEye) {
  EXPECT_EQ(read_in(". O . O X X X X X\nO O O X X X X X X", "A3"), Fate::Dies);
  EXPECT_EQ(read_in(". O . O X X X X X\nO O O O X X X X X", "A3"), Fate::Lives);
}

TEST(LifeAndDeath, LeavesBothSidesOfASekiAlive) {
  const std::string seki = "O . X X X . O X X\nO O O O O O O X X";
  EXPECT_EQ(read_in(seki, "A3"), Fate::Lives);
  EXPECT_EQ(read_in(seki, "C4"), Fate::Lives);
}

TEST(LifeAndDeath, KeepsAKillingShapeThatWillBeCapturedOnTheWay) {
  const std::string nakade = "O X X X . O . . X\nO O O O O O X X X";
  EXPECT_EQ(read_in(nakade, "A3"), Fate::Dies);
  EXPECT_EQ(read_in(nakade, "B4"), Fate::Lives);
}

TEST(LifeAndDeath, KillsTheBentFourInTheCorner) {
  EXPECT_EQ(read_in("X X . O X X X X X\nX O O O X X X X X\n. O X X X X X X X\nO O X X X X X X X", "A3"),
            Fate::Dies);
}

TEST(LifeAndDeath, CountsTheLibertiesOfACapturingRace) {
  // White's outer stones live by themselves; the two chains between have one outside liberty each.
  const std::string race = "X . O X . O . O .\nX X O X O O O O O";
  EXPECT_EQ(read_in(race + "\nX X X O O X X X X", "C5"), Fate::Unsettled);
}

TEST(LifeAndDeath, ProvesLifeBesideOpenGroundButNotDeath) {
  const std::string open = ". . . . . . . . .\n. . . . . . . . .\n";
  EXPECT_EQ(read_in("O . . . . O . . .\nO O O O O O . . .\n" + open, "A5"), Fate::Lives);
  EXPECT_EQ(read_in("O . O . . . . . .\nO O O . . . . . .\n" + open, "A5"), std::nullopt);
}

TEST(LifeAndDeath, SaysSoWhenItRunsOutOfSteps) {
  EXPECT_EQ(read_in("X O . . . O X X X\nX O . . . O X X X\nX O O O O O X X X", "C3", 4), std::nullopt);
}

}  // namespace
}  // namespace ponnuki::testing
