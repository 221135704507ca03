#include "reading/ladder_line.h"

#include <gtest/gtest.h>

#include "reading/connection.h"
#include "support/diagram.h"

namespace ponnuki::testing {
namespace {

// Black can chase C3 towards the upper right.
Position ladder_position(bool with_breaker) {
  Grid grid = grid_of(R"(
    .........
    .........
    .........
    .........
    .........
    .........
    .XO......
    ..XX.....
    .........)");
  if (with_breaker) grid.set(at(grid, "G7"), Cell::White);
  return {grid, Colour::Black, kDefaultKomi};
}

Position played_out(Position position, const std::vector<Move>& line) {
  for (const Move move : line) position.play(move).value();
  return position;
}

TEST(LadderLine, PlaysALadderToTheCapture) {
  const Position position = ladder_position(false);
  const Position end = played_out(position, ladder_line(position, at(position, "C3")));
  EXPECT_GT(end.captures(Colour::Black), 8);
  EXPECT_TRUE(end.grid().all(Cell::White).empty());
}

TEST(LadderLine, PlaysABrokenLadderToTheEscape) {
  Position position = ladder_position(true);
  const Point stone = at(position, "C3");
  EXPECT_TRUE(ladder_line(position, stone).empty());
  play_all(position, "C4");
  EXPECT_EQ(names(position, atari_escapes(position, stone)), "D3");
  const std::vector<Move> line = broken_ladder_line(position, stone);
  EXPECT_GE(line.size(), 7U);
  EXPECT_GE(played_out(position, line).board().liberties<3>(stone).size(), 2);
}

TEST(LadderLine, ChasesFromTheSideThatKeepsTheChainRunningLongest) {
  Position position(Size::square(7));
  play_all(position, "E3 C2 F4 B6 E5 E4 C4");
  const std::vector<Move> line = broken_ladder_line(position, at(position, "E4"));
  ASSERT_EQ(line.size(), 7U);
  EXPECT_EQ(line[1].point, at(position, "D3"));
}

TEST(LadderLine, DoesNotCaptureAgainstTheKoRule) {
  Position position = position_of(R"(
    .XO..
    XO.O.
    .XO..)");
  play_all(position, "C2");
  EXPECT_TRUE(ladder_line(position, at(position, "C2")).empty());
}

TEST(Connection, ACutLeavesNoWayToJoinAndCannotBeTaken) {
  const auto cut = [](const std::string& diagram, const std::string& vertex) {
    const Position position = position_of(diagram, Colour::White);
    return names(position, stones_cut_by(position, {Colour::White, at(position, vertex)}));
  };
  EXPECT_EQ(cut(".....\n.XO..\n..X..\n.O...\n.....", "B3"), "B4 C3");
  EXPECT_EQ(cut(".....\n.X...\n..X..\n.O...\n.....", "B3"), "");
  EXPECT_EQ(cut(".....\n.XO..\nX.X..\n.....\n.....", "B3"), "");
}

}  // namespace
}  // namespace ponnuki::testing
