#include "sgf/figures.h"

#include <gtest/gtest.h>

#include "sgf/excerpts.h"
#include "sgf/writer.h"

namespace ponnuki {
namespace {

// Black takes the stone at A5 with move 3, and fills its place with move 5.
constexpr const char* kCapture =
    "(;SZ[5]PB[Ana]C[Hello];B[ba];W[aa]C[Oh]BL[9];B[ab]TR[ab](;W[];B[aa])(;W[cc]))";

TEST(Figures, KeepCapturedStonesAndNoteWhatCannotBeDrawn) {
  const std::vector<Figure> figures = figures_of(Line(Record::read(kCapture).value()), 50);
  ASSERT_EQ(figures.size(), 1);
  EXPECT_EQ(figures[0].stones[Point::at(0, 0)], Cell::White);
  EXPECT_EQ(figures[0].drawn.size(), 3);
  ASSERT_EQ(figures[0].noted.size(), 2);
  EXPECT_TRUE(figures[0].noted[0].move.point.is_pass());
  EXPECT_EQ(figures[0].noted[1].number, 5);
  EXPECT_EQ(figures[0].noted[1].under, 2);
}

TEST(Figures, EachStartsFromTheTrueBoard) {
  const std::vector<Figure> figures = figures_of(Line(Record::read(kCapture).value()), 3);
  ASSERT_EQ(figures.size(), 2);
  EXPECT_EQ(figures[1].first_move, 4);
  EXPECT_EQ(figures[1].stones[Point::at(0, 0)], Cell::Black);
  EXPECT_EQ(figures_of(Line(Record::read("(;SZ[5];B[aa];AE[aa];W[aa])").value()), 50).size(), 2);
}

TEST(Excerpts, AGameAloneKeepsItsPlayersAndMoves) {
  const std::string sgf = write_sgf(game_alone(Record::read(kCapture).value()).tree());
  EXPECT_TRUE(sgf.ends_with("PB[Ana]\n;B[ba];W[aa];B[ab];W[];B[aa])\n")) << sgf;
}

TEST(Excerpts, APositionAloneKeepsItsMarksAndItsTurn) {
  const Record record = Record::read(kCapture).value();
  const Record alone = position_alone(record, 3);
  EXPECT_EQ(Line(alone).position().grid(), Line(record, 3).position().grid());
  EXPECT_EQ(Line(alone).position().to_move(), Colour::White);
  EXPECT_EQ(alone.tree().text(alone.tree().end_of_line(), "TR"), "ab");
}

TEST(Excerpts, APositionAloneKeepsTheViewAndDimmingThatItInherits) {
  const Record alone = position_alone(Record::read("(;SZ[9]VW[aa:dd];B[aa]DD[bb];W[cc])").value(), 2);
  EXPECT_EQ(alone.tree().text(alone.tree().end_of_line(), "VW"), "aa:dd");
  EXPECT_EQ(alone.tree().text(alone.tree().end_of_line(), "DD"), "bb");
}

}  // namespace
}  // namespace ponnuki
