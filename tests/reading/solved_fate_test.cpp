#include "reading/solved_fate.h"

#include <gtest/gtest.h>

#include "rules/life.h"
#include "support/diagram.h"

namespace ponnuki::testing {
namespace {

// `corner` sits on a black wall that lives unconditionally. Nothing else is assumed.
std::optional<Fate> read_in(const std::string& corner, const std::string& vertex, int nodes = 50'000) {
  const Grid grid = grid_of(corner + "\nX X X X X X X X X\n. X . X X X X X X");
  const Grid proven = pass_alive_area(grid);
  Solver solver;
  Allowance allowance(nodes);
  return solve_final_fate(grid, grid.connected(at(grid, vertex)), {proven, proven}, solver, allowance, nodes);
}

TEST(SolvedFate, KnowsTheEyeShapes) {
  EXPECT_EQ(read_in("X X O . . O X X X\nX X O O O O X X X", "C3"), Fate::Dies);
  EXPECT_EQ(read_in("X O . . . O X X X\nX O O O O O X X X", "C3"), Fate::Unsettled);
  EXPECT_EQ(read_in("X O . . . . O X X\nX O O O O O O X X", "C3"), Fate::Lives);
  EXPECT_EQ(read_in("X O . . O X X X X\nX O . . O X X X X\nX O O O O X X X X", "C3"), Fate::Dies);
  EXPECT_EQ(read_in("X O . . . O X X X\nX O . . O O X X X\nX O O O O X X X X", "C3"), Fate::Unsettled);
  EXPECT_EQ(read_in("X O . X . O X X X\nX O . . O O X X X\nX O O O O X X X X", "C3"), Fate::Dies);
  EXPECT_EQ(read_in("X O . . . O X X X\nX O . . . O X X X\nX O O O O O X X X", "C3"), Fate::Lives);
}

TEST(SolvedFate, SeesAFalseEye) {
  EXPECT_EQ(read_in(". O . O X X X X X\nO O O X X X X X X", "A3"), Fate::Dies);
  EXPECT_EQ(read_in(". O . O X X X X X\nO O O O X X X X X", "A3"), Fate::Lives);
}

TEST(SolvedFate, LeavesBothSidesOfASekiAlive) {
  const std::string seki = "O . X X X . O X X\nO O O O O O O X X";
  EXPECT_EQ(read_in(seki, "A3"), Fate::Lives);
  EXPECT_EQ(read_in(seki, "C4"), Fate::Lives);
}

TEST(SolvedFate, KeepsAKillingShapeThatWillBeCapturedOnTheWay) {
  const std::string nakade = "O X X X . O . . X\nO O O O O O X X X";
  EXPECT_EQ(read_in(nakade, "A3"), Fate::Dies);
  EXPECT_EQ(read_in(nakade, "B4"), Fate::Lives);
}

TEST(SolvedFate, KillsTheBentFourInTheCorner) {
  EXPECT_EQ(read_in("X X . O X X X X X\nX O O O X X X X X\n. O X X X X X X X\nO O X X X X X X X", "A3"),
            Fate::Dies);
}

TEST(SolvedFate, CountsTheLibertiesOfACapturingRace) {
  // White's outer stones live by themselves; the two chains between have one outside liberty each.
  const std::string race = "X . O X . O . O .\nX X O X O O O O O";
  EXPECT_EQ(read_in(race + "\nX X X O O X X X X", "C5"), Fate::Unsettled);
}

TEST(SolvedFate, ProvesLifeBesideOpenGroundButNotDeath) {
  const std::string open = ". . . . . . . . .\n. . . . . . . . .\n";
  EXPECT_EQ(read_in("O . . . . O . . .\nO O O O O O . . .\n" + open, "A5"), Fate::Lives);
  EXPECT_EQ(read_in("O . O . . . . . .\nO O O . . . . . .\n" + open, "A5"), std::nullopt);
}

TEST(SolvedFate, SaysSoWhenItRunsOutOfNodes) {
  EXPECT_EQ(read_in("X O . . . O X X X\nX O . . . O X X X\nX O O O O O X X X", "C3", 4), std::nullopt);
}

TEST(SolvedFate, InAGameDependsOnTheTurnAndOnKo) {
  const auto fate_with = [](const std::string& corner, Colour to_move) {
    const Position position = position_of(corner + "\nX X X X X X X X X\n. X . X X X X X X", to_move);
    const Grid proven = pass_alive_area(position.grid());
    return solve_fate(position, at(position, "A3"), {proven, proven}, 50'000);
  };
  const std::string three = ". . . O X X X X X\nO O O O X X X X X";
  EXPECT_EQ(fate_with(three, Colour::Black), Fate::Dies);
  EXPECT_EQ(fate_with(three, Colour::White), Fate::Lives);
  EXPECT_EQ(fate_with(". . . O . X X X X\n. . . O X X X X X\nO O O O X X X X X", Colour::Black),
            Fate::Unsettled);
}

TEST(SolvedFate, DoesNotTakeAChainThatIsShortOfLibertiesForAWall) {
  // White has one eye, and can join stones that are thought to live.
  const Position position = position_of(R"(
    .O.OO.XXX
    OOXXXXXXX
    XXXXXXXXX
    .X.XXXXXX)",
                                        Colour::White);
  AssumedOwners assumed{pass_alive_area(position.grid()), position.grid()};
  for (const Point point : position.size().points()) assumed.likely.set(point, Cell::White);
  EXPECT_EQ(solve_fate(position, at(position, "A3"), assumed, 50'000), Fate::Dies);
}

}  // namespace
}  // namespace ponnuki::testing
