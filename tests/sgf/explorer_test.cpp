#include "sgf/explorer.h"

#include <gtest/gtest.h>

#include "sgf/writer.h"

namespace ponnuki {
namespace {

Explorer explore(std::string_view text) {
  return Explorer(Record::read(text).value());
}

TEST(Explorer, MovesTriedAfterTheLastLeaveTheGameAsItWas) {
  Explorer explorer = explore("(;SZ[9];B[ee];W[cc])");
  const std::string game = explorer.bare_game();
  const std::string written = write_sgf(explorer.record().tree());

  const NodeId tried = explorer.play(2, Point::at(6, 6)).value();
  const NodeId reply = explorer.play(tried, Point::at(6, 2)).value();
  EXPECT_EQ(explorer.line_through(0), (std::vector<NodeId>{0, 1, 2}));
  EXPECT_EQ(explorer.line_through(tried), (std::vector<NodeId>{0, 1, 2, tried, reply}));
  EXPECT_EQ(explorer.branches(2), std::vector{tried});
  EXPECT_EQ(explore(write_sgf(explorer.record().tree())).bare_game(), game);

  EXPECT_EQ(explorer.remove_variation(reply), 2U);
  EXPECT_EQ(write_sgf(explorer.record().tree()), written);
}

TEST(Explorer, AMoveThatWouldPassALimitIsRefusedAndLeavesNoTrace) {
  Explorer explorer = explore("(;SZ[9]" + std::string(kMaxSgfDepth - 1, ';') + ";B[ee])");
  const std::string written = write_sgf(explorer.record().tree());
  EXPECT_EQ(explorer.play(kMaxSgfDepth, Point::at(0, 0)).error(), ExplorerRefusal(RecordFull{}));
  EXPECT_EQ(write_sgf(explorer.record().tree()), written);
  EXPECT_TRUE(explorer.play(kMaxSgfDepth - 1, Point::at(0, 0)));
}

TEST(Explorer, AGameThatGoesOnLeavesItsEndMarkBehind) {
  Explorer explorer = explore("(;SZ[9]KM[7.5];B[ee](;)(;W[cc])(;W[gg];B[aa]))");
  Position position(Size::square(9));
  ASSERT_TRUE(position.play({Colour::Black, Point::at(4, 4)}));
  ASSERT_TRUE(position.play({Colour::White, Point::at(6, 6)}));
  explorer.follow(position, {});
  EXPECT_EQ(explorer.bare_game(), Explorer(Record(position)).bare_game());
  EXPECT_EQ(explorer.branches(1), (std::vector<NodeId>{4, 3}));
  EXPECT_EQ(explorer.branches(4), std::vector<NodeId>{5});
}

TEST(Explorer, TheGameCannotBeRemoved) {
  Explorer explorer = explore("(;SZ[9];B[ee];W[cc])");
  EXPECT_EQ(explorer.remove_variation(2), 2U);
  EXPECT_EQ(explorer.line_through(0).size(), 3U);
}

TEST(Explorer, OnlyNewMovesMustBeLegal) {
  const std::string corner = "(;SZ[5]AW[ba][ab]PL[B]";
  EXPECT_EQ(explore(corner + ";B[aa])").play(0, Point::at(0, 0)), 1U);
  EXPECT_EQ(explore(corner + ")").play(0, Point::at(0, 0)).error(), ExplorerRefusal(Refusal::Suicide));
}

TEST(Explorer, ALineEndsBeforeAMoveThatCannotBePlayed) {
  EXPECT_EQ(explore("(;SZ[9];B[ee];W[ee];B[cc])").line_through(0), (std::vector<NodeId>{0, 1}));
}

TEST(Explorer, ARecordOfAnotherGameGivesWay) {
  Position position(Size::square(9));
  ASSERT_TRUE(position.play({Colour::Black, Point::at(4, 4)}));
  for (const char* other :
       {"(;SZ[9]AB[ee];W[cc])", "(;SZ[13];B[ee])", "(;SZ[9]AE[a])", "(;SZ[9];AB[aa]B[])"}) {
    Explorer explorer = explore(other);
    explorer.follow(position, {});
    EXPECT_EQ(explorer.bare_game(), Explorer(Record(position)).bare_game()) << other;
  }
}

TEST(Explorer, MovesTakenBackBecomeAVariation) {
  Explorer explorer = explore("(;SZ[9]KM[7.5];B[ee];W[cc])");
  Position position(Size::square(9));
  ASSERT_TRUE(position.play({Colour::Black, Point::at(4, 4)}));
  explorer.follow(position, {});
  EXPECT_EQ(explorer.line_through(0), (std::vector<NodeId>{0, 1}));
  EXPECT_EQ(explorer.branches(1), std::vector<NodeId>{2});

  ASSERT_TRUE(position.play({Colour::White, Point::at(6, 6)}));
  explorer.follow(position, {});
  EXPECT_EQ(Line(explorer.record()).position().moves(), position.moves());
}

}  // namespace
}  // namespace ponnuki
