#include "reading/borders.h"

#include <gtest/gtest.h>

#include "support/diagram.h"
#include "support/ownership_diagram.h"

namespace ponnuki::testing {
namespace {

// Black's wall is open at D1.
constexpr auto kOpenWall = R"(
    . . . X O .
    . . . X O .
    . . . . O .)";

std::string black_gaps(const Grid& grid, const std::string& ownership, const std::vector<Point>& dead = {},
                       const std::vector<Point>& seki_liberties = {}) {
  return names(grid, open_border_gaps(Colour::Black, grid, ownership_of(grid.size(), ownership), dead,
                                      seki_liberties));
}

TEST(OpenBorder, NeedsTwoPointsThatAreFirmlyOwned) {
  const Grid grid = grid_of(kOpenWall);
  EXPECT_EQ(black_gaps(grid, "xxxXOO xxxXOO xxx.OO"), "D1");
  EXPECT_EQ(black_gaps(grid, "xx.XOO ...XOO ....OO"), "D1");
  EXPECT_EQ(black_gaps(grid, "x..XOO ...XOO ....OO"), "");
}

TEST(OpenBorder, IsClosedByCapturingADeadStoneInTheGap) {
  // The gap is under White's dead stone at D2, so Black plays at that stone's liberties.
  const Grid grid = grid_of(R"(
    . . . X X . O
    . . . O . . O
    . . . X X . O)");
  EXPECT_EQ(black_gaps(grid, "XXXXX.O XXX...O XXXXX.O", {at(grid, "D2")}), "C2 E2");
}

TEST(OpenBorder, IsNotFoundInASeki) {
  const Grid grid = grid_of(kOpenWall);
  EXPECT_EQ(black_gaps(grid, "xxxXOO xxxXOO xxx.OO", {}, {at(grid, "D1")}), "");
}

}  // namespace
}  // namespace ponnuki::testing
