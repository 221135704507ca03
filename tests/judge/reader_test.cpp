#include "judge/reader.h"

#include <gtest/gtest.h>

#include "rules/life.h"
#include "support/diagram.h"

namespace ponnuki::testing {
namespace {

// `corner` sits on a black wall that lives unconditionally. Nothing else is presumed.
Reading read_in(const std::string& corner, const std::string& vertex, int steps = 50'000) {
  const Grid grid = grid_of(corner + "\nX X X X X X X X X\n. X . X X X X X X");
  const Grid proven = pass_alive_area(grid);
  FightSolver solver(steps);
  return read_chain(grid, grid.connected(at(grid, vertex)), {proven, proven}, solver, steps);
}

TEST(Reader, KnowsTheEyeShapes) {
  EXPECT_EQ(read_in("X X O . . O X X X\nX X O O O O X X X", "C3"), Reading::Dies);
  EXPECT_EQ(read_in("X O . . . O X X X\nX O O O O O X X X", "C3"), Reading::TurnsOnMove);
  EXPECT_EQ(read_in("X O . . . . O X X\nX O O O O O O X X", "C3"), Reading::Lives);
  EXPECT_EQ(read_in("X O . . O X X X X\nX O . . O X X X X\nX O O O O X X X X", "C3"), Reading::Dies);
  EXPECT_EQ(read_in("X O . . . O X X X\nX O . . O O X X X\nX O O O O X X X X", "C3"), Reading::TurnsOnMove);
  EXPECT_EQ(read_in("X O . X . O X X X\nX O . . O O X X X\nX O O O O X X X X", "C3"), Reading::Dies);
  EXPECT_EQ(read_in("X O . . . O X X X\nX O . . . O X X X\nX O O O O O X X X", "C3"), Reading::Lives);
}

TEST(Reader, SeesAFalseEye) {
  EXPECT_EQ(read_in(". O . O X X X X X\nO O O X X X X X X", "A3"), Reading::Dies);
  EXPECT_EQ(read_in(". O . O X X X X X\nO O O O X X X X X", "A3"), Reading::Lives);
}

TEST(Reader, LeavesBothSidesOfASekiAlive) {
  const std::string seki = "O . X X X . O X X\nO O O O O O O X X";
  EXPECT_EQ(read_in(seki, "A3"), Reading::Lives);
  EXPECT_EQ(read_in(seki, "C4"), Reading::Lives);
}

TEST(Reader, KeepsAKillingShapeThatWillBeCapturedOnTheWay) {
  const std::string nakade = "O X X X . O . . X\nO O O O O O X X X";
  EXPECT_EQ(read_in(nakade, "A3"), Reading::Dies);
  EXPECT_EQ(read_in(nakade, "B4"), Reading::Lives);
}

TEST(Reader, KillsTheBentFourInTheCorner) {
  EXPECT_EQ(read_in("X X . O X X X X X\nX O O O X X X X X\n. O X X X X X X X\nO O X X X X X X X", "A3"),
            Reading::Dies);
}

TEST(Reader, CountsTheLibertiesOfACapturingRace) {
  // White's outer stones live by themselves; the two chains between have one outside liberty each.
  const std::string race = "X . O X . O . O .\nX X O X O O O O O";
  EXPECT_EQ(read_in(race + "\nX X X O O X X X X", "C5"), Reading::TurnsOnMove);
}

TEST(Reader, ProvesLifeBesideOpenGroundButNotDeath) {
  const std::string open = ". . . . . . . . .\n. . . . . . . . .\n";
  EXPECT_EQ(read_in("O . . . . O . . .\nO O O O O O . . .\n" + open, "A5"), Reading::Lives);
  EXPECT_EQ(read_in("O . O . . . . . .\nO O O . . . . . .\n" + open, "A5"), Reading::Unknown);
}

TEST(Reader, SaysSoWhenItRunsOutOfSteps) {
  EXPECT_EQ(read_in("X O . . . O X X X\nX O . . . O X X X\nX O O O O O X X X", "C3", 4), Reading::Unknown);
}

}  // namespace
}  // namespace ponnuki::testing
