#include <gtest/gtest.h>

#include "cli/review/findings.h"
#include "coach/named_stones.h"
#include "support/diagram.h"

namespace ponnuki::testing {

TEST(ReviewText, SaysWhereEachChainOfTheCountedStonesIs) {
  const Grid grid = grid_of(R"(
    X . X X
    . X . X)");
  const auto sentence_about = [&](const std::vector<Point>& stones) {
    const Finding finding{.cause = Cause::GroupDied, .stones = whole_chains(grid, stones)};
    const std::string text = explain_moment({.finding = finding}, grid.size());
    return text.substr(0, text.find(", which"));
  };
  EXPECT_EQ(sentence_about({at(grid, "A2")}), "Black could have saved the stone at A2");
  EXPECT_EQ(sentence_about({at(grid, "C2")}), "Black could have saved the 3 stones at C2");
  EXPECT_EQ(sentence_about(grid.all(Cell::Black)), "Black could have saved the 5 stones at C2, A2 and B1");
}

}  // namespace ponnuki::testing
