#include "sgf/record.h"

#include <gtest/gtest.h>

#include "sgf/line.h"
#include "sgf/writer.h"
#include "support/diagram.h"

namespace ponnuki {
namespace {

using testing::names;
using testing::play_all;

Record record_of(const std::string& text) {
  return Record::read(text).value();
}

std::string stones(const Position& position) {
  return names(position, position.grid().all(Cell::Black)) + " / " +
         names(position, position.grid().all(Cell::White));
}

std::string stones(const std::string& text) {
  return stones(Line(record_of(text)).position());
}

// Everything after the root.
std::string moves_of(const Record& record) {
  std::string text = write_sgf(record.tree());
  text.erase(0, text.find('\n'));
  std::erase(text, '\n');
  return text;
}

TEST(Record, ReadsCompressedPointLists) {
  EXPECT_EQ(stones("(;FF[4]SZ[9]AB[bb:cd]AW[gg:hg])"), "B6 B7 B8 C6 C7 C8 / G3 H3");
}

TEST(Record, ReadsBothKindsOfPass) {
  const Line line(record_of("(;FF[3]SZ[9];B[ee];W[tt];B[cc];W[])"));
  EXPECT_EQ(line.move_count(), 4);
  EXPECT_EQ(stones(line.position()), "C7 E5 / ");
  EXPECT_EQ(stones("(;FF[4]SZ[21];B[tt])"), "U2 / ");
}

TEST(Record, ReadsItsSize) {
  EXPECT_EQ(record_of("(;)").size(), Size::square(19));
  EXPECT_EQ(record_of("(;;SZ[ 9 ];B[aa])").size(), Size::square(9));
  EXPECT_EQ(stones("(;SZ[9:13];B[am];W[ia])"), "A1 / J13");
  for (const std::string size : {"1", "26", "9:", "nine", "9x9", "99999999999999999999"}) {
    EXPECT_EQ(Record::read("(;SZ[" + size + "])").error().kind, SgfError::Kind::BadSize);
  }
  EXPECT_EQ(Record::read("(;GM[2])").error().kind, SgfError::Kind::NotGo);
}

TEST(Record, ReadsKomiInPointsAndKeepsItWhenWritten) {
  for (const auto& [properties, komi] :
       std::vector<std::pair<std::string, double>>{{"KM[375]RU[Chinese]AP[GNU Go]AP[foxwq]", 7.5},
                                                   {"KM[650]RU[Japanese]AP[foxwq]", 6.5},
                                                   {"KM[750]RU[Chinese]AP[foxwq]", 7.5},
                                                   {"KM[350]RU[Chinese]AP[foxwq]", 7},
                                                   {"KM[50]AP[foxwq]", 0.5},
                                                   {"KM[0]HA[1]AP[foxwq]", 0},
                                                   {"KM[6.5]AP[foxwq]", 6.5},
                                                   {"KM[375]AP[Sabaki]", 7.5},
                                                   {"KM[3.75]", 7.5},
                                                   {"KM[11]", 11},
                                                   {"KM[50]", 50},
                                                   {"KM[-1.5]", -1.5},
                                                   {"KM[6,5]", 6.5},
                                                   {"KM[ 0.500000 ]", 0.5},
                                                   {"", 7.5},
                                                   {"KM[]HA[3]", 0.5},
                                                   {"KM[nan]", 7.5}}) {
    const Record record = record_of("(;" + properties + ")");
    EXPECT_EQ(record.komi(), komi) << properties;
    EXPECT_EQ(record_of(write_sgf(record.tree())).komi(), komi) << properties;
  }
}

TEST(Record, PlacesAHandicapOnlyWhenItIsImplied) {
  EXPECT_EQ(stones("(;HA[2];W[aa])"), "D4 Q16 / A19");
  EXPECT_EQ(stones("(;HA[2];AB[cc][dd];W[aa])"), "C17 D16 / A19");
  EXPECT_EQ(stones("(;HA[2];B[cc];B[dd];W[aa])"), "C17 D16 / A19");
}

TEST(Record, GivesNamesAsOneLineOfText) {
  const Record record = record_of("(;PB[ <b>Anna\\]\n\x1b[2J ]TE[cup]RU[Japanese])");
  EXPECT_EQ(record.info().names.black, "<b>Anna]  [2J");
  EXPECT_EQ(record.info().title, "cup");
  EXPECT_EQ(record.rules().name, RuleSet::Japanese);
}

TEST(Record, AddsAVariationOnlyForANewMove) {
  Record record = record_of("(;SZ[9];B[aa];W[bb])");
  EXPECT_EQ(record.add_move(1, {Colour::White, Point::at(1, 1)}), 2U);
  record.add_move(1, {Colour::White, Point::pass()});
  EXPECT_EQ(moves_of(record), ";B[aa](;W[bb])(;W[]))");
}

TEST(Line, KnowsWhoIsToPlay) {
  const auto first = [](const std::string& text) {
    return Line(record_of(text), GameTree::kRoot).position().to_move();
  };
  EXPECT_EQ(first("(;AB[aa]AW[bb])"), Colour::Black);
  EXPECT_EQ(first("(;HA[2]AB[aa][bb])"), Colour::White);
  EXPECT_EQ(first("(;PL[W])"), Colour::White);
  EXPECT_EQ(first("(;AB[aa];W[bb])"), Colour::White);
}

TEST(Line, PlaysWhatOtherRulesAllow) {
  EXPECT_EQ(stones("(;SZ[5]AB[aa]AW[ab][bb][ca];B[ba];W[ee])"), " / A4 B4 C5 E1");
  EXPECT_EQ(stones("(;SZ[5];B[be];W[ad];B[cd];W[bd];B[de];W[ea];B[ae];W[ce];B[be])"), "B1 C2 D1 / A2 B2 E5");
}

TEST(Line, ReportsAnUnplayableMoveByNumber) {
  const Line occupied(record_of("(;SZ[9];B[ee];W[cc];B[cc];W[aa])"));
  EXPECT_EQ(describe(occupied.unplayable().value()), "move 3 cannot be played: C7 is occupied");
  EXPECT_EQ(occupied.move_count(), 2);
  EXPECT_EQ(describe(Line(record_of("(;SZ[9];B[ee];W[jj])")).unplayable().value()),
            "move 2 cannot be played: W[jj] is not a point of this board");
  EXPECT_EQ(Line(record_of("(;SZ[9];B[ee][ff])")).unplayable().value().move_number, 1);
  EXPECT_EQ(Line(record_of("(;SZ[9]AB[aa:zz])")).unplayable().value().kind, Unplayable::Kind::BadSetupPoint);
}

TEST(Line, FollowsSetUpInTheMiddleOfAGame) {
  const Line line(record_of("(;SZ[9];B[aa];W[bb];AE[aa]AW[cc];B[dd];W[aa])"));
  EXPECT_EQ(stones(line.position_at(1)), "A9 / ");
  EXPECT_EQ(stones(line.position_at(2)), " / B8 C7");
  EXPECT_EQ(stones(line.position()), "D6 / A9 B8 C7");
  EXPECT_TRUE(line.follows_from_move(1));
  EXPECT_FALSE(line.follows_from_move(2));
}

TEST(Line, LiftsSetUpStonesThatHaveNoLiberty) {
  EXPECT_EQ(stones("(;SZ[3]AB[aa]AW[ab][ba])"), " / A2 B3");
}

TEST(MergePosition, AddsNewMovesAndLosesNothing) {
  const Record loaded = record_of("(;SZ[9];B[aa]C[hello];W[bb]XX[kept])");
  const Line line(loaded);
  const auto merged = [&](int undone, const std::string& moves) {
    Position position = line.position();
    for (int i = 0; i < undone; ++i) position.undo();
    play_all(position, moves);
    Record record = loaded;
    merge_position(record, line, position);
    return moves_of(record);
  };
  EXPECT_EQ(merged(0, "C7"), ";B[aa]C[hello];W[bb]XX[kept];B[cc])");
  EXPECT_EQ(merged(1, ""), ";B[aa]C[hello];W[bb]XX[kept])");
  EXPECT_EQ(merged(1, "C7"), ";B[aa]C[hello](;W[cc])(;W[bb]XX[kept]))");
}

TEST(MergePosition, KeepsSetUpThatSharesANodeWithAMoveTakenBack) {
  Record record = record_of("(;SZ[9];AB[aa]W[bb])");
  const Line line(record);
  Position position = line.position();
  position.undo();
  play_all(position, "C7");
  merge_position(record, line, position);
  EXPECT_EQ(stones(write_sgf(record.tree())), "A9 / C7");
}

}  // namespace
}  // namespace ponnuki
