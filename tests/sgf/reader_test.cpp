#include "sgf/reader.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "sgf/writer.h"

namespace ponnuki {
namespace {

using Fault = SgfError::Kind;

// The first game, written again on one line.
std::string tidied(const std::string& text) {
  std::string written = write_sgf(read_sgf(text).value().front());
  std::erase(written, '\n');
  return written;
}

std::string repeated(const std::string& piece, std::size_t times) {
  std::string text;
  text.reserve(piece.size() * times);
  for (std::size_t i = 0; i < times; ++i) text += piece;
  return text;
}

TEST(Reader, KeepsVariationsAndUnknownProperties) {
  const std::string text = R"((;XY[a\:b:c][];B[aa](;W[bb]C[one];B[cc])(;W[dd])))";
  EXPECT_EQ(tidied(text), text);
}

TEST(Reader, AcceptsWhatRealProgramsWrite) {
  EXPECT_EQ(tidied("(TE[cup]SZ[9];B[ee];W[cc])"), "(;TE[cup]SZ[9];B[ee];W[cc])");
  EXPECT_EQ(tidied("(\r\n;\tSiZe [9]\r\nAddBlack[aa] [bb]\n;White[cc])"), "(;SZ[9]AB[aa][bb];W[cc])");
  EXPECT_EQ(tidied("(;sz[9];b[aa])"), "(;SZ[9];B[aa])");
  EXPECT_EQ(tidied("(;r1AB[aa])"), "(;R1AB[aa])");
  EXPECT_EQ(tidied("(;AP[GNU Go]KM[0]AP[foxwq])"), "(;AP[foxwq]KM[0])");
  EXPECT_EQ(tidied("(;B[aa]\n(;W[bb]\n(;B[cc])))"), "(;;B[aa];W[bb];B[cc])");
  EXPECT_EQ(tidied("(;SZ[9]\u00a0;B[aa])"), "(;SZ[9];B[aa])");
}

TEST(Reader, IgnoresTextAroundTheGames) {
  EXPECT_EQ(tidied("\xef\xbb\xbfHello (from the club) (;-) (;SZ[9];B[aa]))\n-- \nAnna (2k)\x1a"),
            "(;SZ[9];B[aa])");
}

TEST(Reader, GivesEachMoveANodeOfItsOwn) {
  EXPECT_EQ(tidied("(;B[aa]SZ[9];W[bb]B[cc]B[dd])"), "(;SZ[9];B[aa];W[bb];B[cc];B[dd])");
}

TEST(Reader, ReadsACollection) {
  const auto games = read_sgf("(;GN[one];B[aa])\nsecond game:\n(;GN[two])").value();
  ASSERT_EQ(games.size(), 2U);
  EXPECT_EQ(games[1].text(GameTree::kRoot, "GN"), "two");
}

TEST(Reader, UnescapesText) {
  const GameTree tree = read_sgf("(;C[a\\]b\\\\ c\\:d\\\r\ne\r\nf\rg (;)])").value().front();
  EXPECT_EQ(tree.text(GameTree::kRoot, "C"), "a]b\\ c:de\nf\ng (;)");
}

TEST(Reader, NamesWhatIsWrongAndWhere) {
  EXPECT_EQ(read_sgf("").error().kind, Fault::NoGame);
  EXPECT_EQ(read_sgf("<html>Not found (404)</html>").error().kind, Fault::NoGame);
  EXPECT_EQ(describe(read_sgf("(;SZ[9]\n;B[aa]C[unfini").error()),
            "the record is cut short: the \"[\" on line 2 is never closed");
  EXPECT_EQ(read_sgf("(;SZ[9];B[aa];W").error().kind, Fault::CutShort);
  EXPECT_EQ(read_sgf("(;SZ[9];B[aa]").error().kind, Fault::CutShort);
  EXPECT_THAT(describe(read_sgf("(;\n\nB[aa]: hi])").error()),
              ::testing::StartsWith("unexpected \": hi])\" on line 3"));
}

TEST(Reader, NeverDropsMovesAfterAMisplacedBracket) {
  const SgfError error = read_sgf("(;SZ[9];B[aa])\n;W[bb])").error();
  EXPECT_EQ(error.kind, Fault::StrayMove);
  EXPECT_EQ(error.line, 2);
}

TEST(Reader, TakesTheDeepestTreeAllowedAndNoDeeper) {
  const auto nested = [](std::size_t depth) {
    return "(;" + repeated("(;B[]", depth) + repeated(")", depth + 1);
  };
  const GameTree tree = read_sgf(nested(kMaxSgfDepth)).value().front();
  EXPECT_EQ(read_sgf(write_sgf(tree)).value().front().size(), kMaxSgfDepth + 1);
  EXPECT_EQ(read_sgf(nested(kMaxSgfDepth + 1)).error().kind, Fault::TooDeep);
  EXPECT_EQ(read_sgf("(;" + std::string(kMaxSgfDepth + 1, '(')).error().kind, Fault::TooDeep);
}

TEST(Reader, RefusesFilesPastItsLimits) {
  EXPECT_EQ(read_sgf(std::string(kMaxSgfBytes + 1, ' ')).error().kind, Fault::TooLarge);
  EXPECT_EQ(read_sgf(repeated("(;)", kMaxSgfGames + 1)).error().kind, Fault::TooManyGames);
  const std::string branch = "(" + std::string(1000, ';') + ")";
  EXPECT_EQ(read_sgf("(;" + repeated(branch, kMaxSgfNodes / 1000) + ")").error().kind, Fault::TooManyNodes);
}

TEST(DeclaredEncoding, IsFoundInRawBytes) {
  EXPECT_EQ(declared_encoding("(;FF[4]CA[ UTF-8 ];B[aa])"), "UTF-8");
  EXPECT_EQ(declared_encoding("(;ChArset[Big5])"), "Big5");
  EXPECT_EQ(declared_encoding("(;PB[\x95\x5c]CA[Shift_JIS])"), "Shift_JIS");
  EXPECT_EQ(declared_encoding("(;PB[\x83\x5d\x83\x5d]\r\nCA[Shift_JIS])"), "Shift_JIS");
}

TEST(DeclaredEncoding, IsNotTakenFromCommentsOrOtherProperties) {
  EXPECT_EQ(declared_encoding("(;SZ[9];B[aa])"), "");
  EXPECT_EQ(declared_encoding(R"((;C[write CA[Big5\] or \]CA[GBK\]]XCA[GBK]))"), "");
  EXPECT_EQ(declared_encoding(R"((;C[see CA[Big5\]]CA[UTF-8]))"), "UTF-8");
}

TEST(UndecodedBytes, AreReadOnlyWhenTheMovesAreCertain) {
  EXPECT_TRUE(is_readable_undecoded("(;PB[\xc0\xcc\xbc\xbc];B[aa])"));
  EXPECT_FALSE(is_readable_undecoded("(;SZ[9];B[ee]C[\x95\x5c];W[cc]C[x];B[gg])"));
  EXPECT_FALSE(is_readable_undecoded("(;SZ[9];B[ee]C[\x83\x5d)];W[cc])"));
}

}  // namespace
}  // namespace ponnuki
