#include "search/playout.h"

#include <gtest/gtest.h>

#include "rules/area.h"
#include "rules/nakade.h"
#include "search/playout_search.h"
#include "search/playout_summary.h"
#include "search/tactics.h"
#include "support/diagram.h"
#include "support/positions.h"

namespace ponnuki::testing {

TEST(Playout, EndsWithEveryPointOwned) {
  Random random(1);
  for (int game = 0; game < 20; ++game) {
    Board board(Size::square(7));
    Playout(board, random, PlayoutStyle::Uniform).finish({Colour::White, Point::pass()});
    EXPECT_EQ(final_black_lead(board.grid()), count_area(board.grid()).black_lead(0));
    EXPECT_EQ(board.grid().components(Cell::Empty).size(), board.empty_points().size());
  }
}

TEST(Playout, LeavesASekiAlone) {
  const Grid grid = grid_of(R"(
    . X O . X O .
    X X O O X O O
    . X O O X O .
    X X O O X O O
    . X O . X O .)");
  Random random(1);
  const PlayoutSummary summary = run_playouts(Board(grid), Colour::Black, 20, random);
  EXPECT_EQ(summary.ownership[grid.size().offset(at(grid, "C3"))], -1);
  EXPECT_EQ(summary.ownership[grid.size().offset(at(grid, "E3"))], 1);
  EXPECT_EQ(summary.ownership[grid.size().offset(at(grid, "D1"))], 0);
}

TEST(Shape, FindsTheVitalPointOfAnEyeThatHasOne) {
  const Grid grid = grid_of(R"(
    . . . O . . O . . O
    O O O O . . O . . O
    . . . . O . O O O O
    O O O O O O O O O O)");
  EXPECT_EQ(vital_point(grid, at(grid, "A4")), at(grid, "B4"));
  EXPECT_EQ(vital_point(grid, at(grid, "E4")), at(grid, "F3"));
  EXPECT_TRUE(vital_point(grid, at(grid, "H4")).is_pass());
  EXPECT_TRUE(vital_point(grid, at(grid, "A2")).is_pass());
}

TEST(Tactics, TellsAnEscapeFromALostLadder) {
  Grid grid = grid_of(R"(
    . . . . . . . . .
    . . X X . . . . .
    . X O . . . . . .
    . . X . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .)");
  const Point run = at(grid, "D7");
  EXPECT_EQ(read_tactics(Board(grid), Colour::White)[run].runs_in_vain, 1);
  EXPECT_EQ(read_tactics(Board(grid), Colour::Black)[run].captures_of_doomed, 1);
  grid.set(at(grid, "G3"), Cell::White);
  EXPECT_EQ(read_tactics(Board(grid), Colour::White)[run].rescues, 1);
  EXPECT_EQ(read_tactics(Board(grid), Colour::Black)[run].captures, 1);
}

TEST(PlayoutSearch, KillsOnTheVitalPoint) {
  const Position position = position_of(kCornerDecidedAtB5, Colour::Black, 0.5);
  Random random(1);
  const PlayoutChoice choice =
      search_playouts(position, position.legal_points(Colour::Black), {.visits = 300}, {}, random).result();
  EXPECT_EQ(choice.point, at(position, "B5"));
  EXPECT_GT(choice.win, 0.8);
}

}  // namespace ponnuki::testing
