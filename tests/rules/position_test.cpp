#include "rules/position.h"

#include <gtest/gtest.h>

#include "support/diagram.h"

namespace ponnuki::testing {

TEST(Position, CapturesAChainOnItsLastLiberty) {
  Position position = position_of(R"(
    . X X .
    X O O .
    . X X .)");
  play_all(position, "D2");
  EXPECT_EQ(names(position, position.last_captured()), "B2 C2");
  EXPECT_EQ(position.captures(Colour::Black), 2);
  EXPECT_TRUE(position.grid().all(Cell::White).empty());
}

TEST(Position, SaysWhyAMoveIsRefused) {
  const Position position = position_of(R"(
    . X .
    X X .
    . . .)");
  EXPECT_EQ(position.check({Colour::White, at(position, "B2")}).error(), Refusal::Occupied);
  EXPECT_EQ(position.check({Colour::White, at(position, "A3")}).error(), Refusal::Suicide);
  EXPECT_EQ(position.check({Colour::White, Point::at(3, 0)}).error(), Refusal::OffBoard);
}

TEST(Position, KoMayBeRetakenOnlyOnceTheBoardHasChanged) {
  Position position = position_of(R"(
    . X O . .
    X O . O .
    . X O . .
    . . . . .)");
  play_all(position, "C3");
  const Move retake{Colour::White, at(position, "B3")};
  EXPECT_EQ(position.check(retake).error(), Refusal::Repetition);
  play_all(position, "pass pass");
  EXPECT_FALSE(position.is_legal(retake));
  play_all(position, "E1 A1");
  EXPECT_TRUE(position.is_legal(retake));
}

TEST(Position, SuperkoIgnoresWhoWasToMove) {
  Position position(Size::square(5));
  play_all(position, "B1 A2 C2 B2 D1 E5 A1 C1");
  EXPECT_EQ(position.check({Colour::Black, at(position, "B1")}).error(), Refusal::Repetition);
}

TEST(Position, UndoTakesBackPassesToo) {
  Position position(Size::square(9));
  play_all(position, "E5 pass");
  EXPECT_TRUE(position.undo());
  EXPECT_EQ(names(position, position.grid().all(Cell::Black)), "E5");
  EXPECT_TRUE(position.undo());
  EXPECT_EQ(position.grid(), Grid(Size::square(9)));
  EXPECT_FALSE(position.undo());
}

TEST(Position, ForcedSuicideLiftsItsOwnChainAndCanBeUndone) {
  Position position = position_of(R"(
    O . X
    X X X
    . . .)");
  const Grid before = position.grid();
  ASSERT_TRUE(position.force({Colour::White, at(position, "B3")}));
  EXPECT_TRUE(position.grid().all(Cell::White).empty());
  EXPECT_EQ(position.captures(Colour::Black), 2);
  position.undo();
  EXPECT_EQ(position.grid(), before);
  EXPECT_EQ(position.captures(Colour::Black), 0);
}

TEST(Vertex, ReadsEitherCaseAndNamesWhatIsWrong) {
  const Size size{9, 13};
  EXPECT_EQ(parse_vertex("j13", size), Point::at(8, 0));
  EXPECT_EQ(parse_vertex("PaSs", size), Point::pass());
  EXPECT_EQ(parse_vertex("I3", size).error(), VertexError::ColumnI);
  for (const char* text : {"K1", "A14", "A0"})
    EXPECT_EQ(parse_vertex(text, size).error(), VertexError::OffBoard);
  for (const char* text : {"", "A", "11", "A-1", "A1x", "A99999999999"}) {
    EXPECT_EQ(parse_vertex(text, size).error(), VertexError::Malformed) << text;
  }
}

}  // namespace ponnuki::testing
