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

TEST(ReviewText, SaysWhatTheBetterMoveDoesAndToWhoseStones) {
  const Grid grid = grid_of(R"(
    X . O O
    X . . .)");
  const auto text_with = [&](const Effect& effect) {
    const Finding finding{.cause = Cause::GroupDied, .stones = grid.all(Cell::Black), .effect = effect};
    const std::string text = explain_moment({.best = at(grid, "B1"), .finding = finding}, grid.size());
    const std::size_t start = text.find(". ") + 2;
    return text.substr(start, text.find(" The move played") - start);
  };
  using enum Effect::Kind;
  EXPECT_EQ(text_with({Kills, grid.all(Cell::White)}), "B1 was the way to kill White's 2 stones at C2.");
  EXPECT_EQ(text_with({Strengthens, {at(grid, "A1")}}), "B1 would have made Black's stone at A1 safer.");
  EXPECT_EQ(text_with({ReducesGround}), "Black could have reduced White's ground around B1.");
}

TEST(ReviewText, TellsAKeyPointsGroundAndWhereStonesRun) {
  const Grid grid = grid_of("X O .");
  const auto text_of = [&](Finding finding) {
    finding.points = {at(grid, "C1")};
    return explain_moment({.best = at(grid, "C1"), .finding = finding}, grid.size());
  };
  EXPECT_TRUE(text_of({.cause = Cause::MissedKeyPoint,
                       .effect = Effect{.kind = Effect::Kind::BuildsGround, .ground = {at(grid, "C1")}}})
                  .contains("get there first. The ground there is at stake. "));
  EXPECT_TRUE(text_of({.cause = Cause::AtariFromWrongSide, .stones = grid.all(Cell::White)})
                  .contains("wrong side: White can run at C1 with the stone at B1. "));
}

TEST(ReviewText, CallsOnlyALongChaseALadder) {
  const Grid grid = grid_of("X X");
  const auto text_after = [&](std::size_t moves) {
    const Finding finding{
        .cause = Cause::RanInLadder, .stones = grid.all(Cell::Black), .line = std::vector<Move>(moves)};
    return explain_moment({.finding = finding}, grid.size());
  };
  EXPECT_TRUE(text_after(4).contains("the 2 stones at A1 are still short of liberties"));
  EXPECT_TRUE(text_after(8).contains("it is a ladder"));
}

}  // namespace ponnuki::testing
