#include "rules/ladder.h"

#include <gtest/gtest.h>

#include "support/diagram.h"

namespace ponnuki::testing {

TEST(Ladder, WorksUntilAStoneStandsInItsPath) {
  Grid grid = grid_of(R"(
    . . . . . . . . .
    . . X X . . . . .
    . X O . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .)");
  EXPECT_EQ(names(grid, LadderReader(grid).working_attacks(at(grid, "C7"))), "C6");
  grid.set(at(grid, "G3"), Cell::White);
  EXPECT_TRUE(LadderReader(grid).working_attacks(at(grid, "C7")).empty());
}

TEST(Ladder, AChainEscapesByCapturing) {
  Grid grid = grid_of(R"(
    . . . . . . .
    . . . . . . .
    O O . . . . .
    . O X X X . .
    . X O O . . .)");
  LadderReader reader(grid);
  EXPECT_FALSE(reader.is_caught(at(grid, "C1")));
  EXPECT_EQ(reader.board().grid(), grid);
  grid.set(at(grid, "B2"), Cell::Black);
  EXPECT_TRUE(LadderReader(grid).is_caught(at(grid, "C1")));
}

}  // namespace ponnuki::testing
