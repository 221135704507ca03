#include <gtest/gtest.h>

#include "rules/area.h"
#include "rules/handicap.h"
#include "rules/life.h"
#include "support/diagram.h"

namespace ponnuki::testing {

TEST(Area, DeadStonesCountForTheOtherSide) {
  const Grid grid = grid_of(R"(
    . . . X O . .
    . . . X O . .
    . O . X O . .
    . . . X O . .
    . . . X O . .
    . . . X O . .
    . . . X O . .)");
  EXPECT_EQ(count_area(grid, {at(grid, "B5")}).black_lead(0.5), 6.5);
  EXPECT_EQ(count_area(grid).territory.black, 0);
  EXPECT_EQ(count_area(grid).area(Colour::White), 22);
}

TEST(Area, NobodyOwnsAnEmptyBoard) {
  EXPECT_EQ(count_area(Grid(Size::square(5))).black_lead(0), 0);
}

TEST(Handicap, UsesTheFixedPointsOfGtp) {
  const Grid large(Size::square(19));
  EXPECT_EQ(names(large, fixed_handicap(large.size(), 3)), "D16 D4 Q16");
  EXPECT_EQ(names(large, fixed_handicap(large.size(), 7)), "D10 D16 D4 K10 Q10 Q16 Q4");
  const Grid small(Size::square(9));
  EXPECT_EQ(names(small, fixed_handicap(small.size(), 2)), "C3 G7");
  EXPECT_TRUE(fixed_handicap(Size::square(7), 5).empty());
  EXPECT_TRUE(fixed_handicap(Size::square(10), 5).empty());
  EXPECT_TRUE(fixed_handicap(Size::square(6), 2).empty());
}

TEST(Life, TwoEyesAreSafeWithTheStonesInsideThem) {
  const Grid grid = grid_of(R"(
    . X O . X . .
    X X X X X . .
    . . . . . . .
    O O . . . . .
    . O . . . . .)");
  EXPECT_EQ(pass_alive_area(grid), grid_of(R"(
    X X X X X . .
    X X X X X . .
    . . . . . . .
    . . . . . . .
    . . . . . . .)"));
}

TEST(Life, AFalseEyeIsNotEnough) {
  const Grid grid = grid_of(R"(
    . X . X O .
    X X X O O .
    O O O O . .
    . . . . . .
    . . . . . .)");
  EXPECT_TRUE(pass_alive_area(grid).all(Cell::Black).empty());
}

}  // namespace ponnuki::testing
