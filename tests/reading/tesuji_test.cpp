#include "reading/tesuji.h"

#include <gtest/gtest.h>

#include "support/diagram.h"

namespace ponnuki::testing {

TEST(Tesuji, ANetStandsOffAndAnAtariIsNone) {
  const Grid grid = grid_of(R"(
    . . . . .
    . . . . .
    O X . . .
    . O . . .
    . . . . .)");
  const auto nets = [&](const char* vertex) {
    return is_net(grid, {at(grid, "B3")}, {Colour::White, at(grid, vertex)});
  };
  EXPECT_TRUE(nets("C4"));
  EXPECT_FALSE(nets("B4"));
  EXPECT_FALSE(nets("E5"));
}

}  // namespace ponnuki::testing
