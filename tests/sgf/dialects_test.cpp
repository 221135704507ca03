// SGF as servers and older programs write it.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <format>

#include "sgf/line.h"
#include "sgf/reader.h"
#include "sgf/reading_notes.h"
#include "sgf/writer.h"

namespace ponnuki {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

std::string rewritten(const std::string& text) {
  std::string written = write_sgf(read_sgf(text).value().front());
  std::erase(written, '\n');
  return written;
}

Record reopened(const Record& record) {
  return Record::read(write_sgf(record.tree())).value();
}

TEST(StrayBracket, StaysInItsNameOrCommentWithANote) {
  const Record first = Record::read("(;SZ[9]PB[[club]first];B[ee]C[first [5k]: hi];W[cc];B[gc])").value();
  for (const Record& record : {first, reopened(first)}) {
    EXPECT_EQ(Line(record).move_count(), 3);
    EXPECT_EQ(record.info().names.black, "[club]first");
    EXPECT_EQ(record.tree().text(1, "C"), "first [5k]: hi");
    EXPECT_THAT(reading_notes(record.tree()), ElementsAre(ReadingNote::StrayBracket));
  }
}

TEST(StrayBracket, IsToldFromTheEndOfItsValue) {
  for (const std::string chat : {"Ana [5k]", "gg :] thanks", "(Ana [5k]) hi", "Ana [5k];) hi", "[a][b] c",
                                 "Ana [5k]: hi\nBen [3k]: plan b [maybe]\n", "Ana [5k] Ben [3k] hi", "a]]"}) {
    for (const std::string after : {";W[cc])", "\n(;W[cc])(;W[dd]))", "BL[30];W[cc])\n-- \nAna"}) {
      const auto games = read_sgf(std::format("(;GN[sad :[];B[ee]C[{}]{}", chat, after));
      ASSERT_TRUE(games.has_value()) << chat << after;
      EXPECT_EQ(games->front().text(GameTree::kRoot, "GN"), "sad :[");
      EXPECT_EQ(games->front().text(1, "C"), chat);
      EXPECT_EQ(games->front().text(2, "W"), "cc");
    }
  }
}

TEST(StrayBracket, IsRefusedWhereMovesAreInDoubt) {
  for (const char* text :
       {"(;B[ee]C[hi]x;W[cc];B[gc])", "(;B[ee]C[hi]!; w [cc];B[gc])", "(;PB[a]: SZ[9];B[ee])",
        "(;B[ee]C[Ana [5k]: try ;W[cc] here];W[dd])", "(;B[ee]x];W[cc])"}) {
    EXPECT_EQ(read_sgf(text).error().kind, SgfError::Kind::Unexpected) << text;
  }
}

TEST(StrayBracket, IsNotLookedForInACorrectFile) {
  const auto games = read_sgf("(;C[sad :[]) see [1] (;B[aa])").value();
  ASSERT_EQ(games.size(), 2U);
  EXPECT_EQ(games[0].text(GameTree::kRoot, "C"), "sad :[");
}

TEST(StrayBracket, IsNotedOnlyInTheGameThatHasOne) {
  const auto games = read_sgf("(;C[a [b] c])(;C[d])").value();
  EXPECT_TRUE(has_note(games[0], ReadingNote::StrayBracket));
  EXPECT_FALSE(has_note(games[1], ReadingNote::StrayBracket));
}

TEST(Fox, HasTheUsualKomiInAnEvenGameThatStatesNone) {
  for (const auto& [rules, komi] : {std::pair{"Japanese", 6.5}, {"Chinese", 7.5}}) {
    const Record first =
        Record::read(std::string("(;KM[0]HA[0]AP[GNU Go:3.8]AP[foxwq]RU[") + rules + "];B[pd])").value();
    for (const Record& record : {first, reopened(first)}) {
      EXPECT_EQ(record.stated_komi(), komi);
      EXPECT_THAT(reading_notes(record.tree()), ElementsAre(ReadingNote::FoxKomi));
    }
  }
  for (const char* text :
       {"(;KM[0]HA[1]AP[foxwq])", "(;KM[0]HA[2]AP[foxwq])", "(;KM[0]AP[foxwq];AB[aa])", "(;KM[0]HA[0])"}) {
    const Record record = Record::read(text).value();
    EXPECT_EQ(record.komi(), 0) << text;
    EXPECT_THAT(reading_notes(record.tree()), IsEmpty()) << text;
  }
}

TEST(Fox, KeepsAKomiOfNothingThatTheUserSets) {
  Record record = Record::read("(;KM[0]HA[0]AP[foxwq])").value();
  record.set_komi(0);
  EXPECT_EQ(reopened(record).komi(), 0);
  EXPECT_THAT(reading_notes(record.tree()), IsEmpty());
}

TEST(Fox, HasItsChineseResultTurnedIntoPointsOnce) {
  const auto result = [](const std::string& properties) {
    return reopened(Record::read("(;KM[375]" + properties + ")").value()).info().result;
  };
  EXPECT_EQ(result("RU[Chinese]RE[W+12.75]AP[foxwq]"), "W+25.5");
  EXPECT_EQ(result("RU[Chinese]RE[B+R]AP[foxwq]"), "B+R");
  EXPECT_EQ(result("RU[Japanese]RE[B+0.50]AP[foxwq]"), "B+0.50");
  EXPECT_EQ(result("RU[Chinese]RE[B+2.5]"), "B+2.5");
}

TEST(Application, IsTheOneThatDecidesHowTheRecordIsRead) {
  EXPECT_EQ(rewritten("(;AP[foxwq]AP[Editor:2])"), "(;AP[foxwq])");
  EXPECT_EQ(rewritten("(;AP[Editor:1][Editor:2][Ponnuki])"), "(;AP[Editor:2])");
  EXPECT_EQ(rewritten("(;AP[Ponnuki])"), "(;AP[Ponnuki])");
}

TEST(OldMarks, BecomeLabelsAndCrosses) {
  EXPECT_EQ(rewritten("(;FF[3];B[aa]Letters[bb][cc]M[dd]LB[ee:x])"),
            "(;FF[3];B[aa]LB[ee:x][bb:A][cc:B]MA[dd])");
  EXPECT_EQ(rewritten("(;L[private]M[1])"), "(;L[private]M[1])");
}

TEST(MoveInTheRoot, KeepsItsCommentAndMarks) {
  EXPECT_EQ(rewritten("(;C[good]SZ[9]B[aa]TR[aa]L[bb]TE[1]GC[game];W[cc])"),
            "(;SZ[9]GC[game];B[aa]C[good]TR[aa]TE[1]LB[bb:A];W[cc])");
  EXPECT_EQ(rewritten("(;TE[cup]B[aa])"), "(;TE[cup];B[aa])");
  EXPECT_EQ(rewritten("(;C[intro];B[aa])"), "(;C[intro];B[aa])");
}

}  // namespace
}  // namespace ponnuki
