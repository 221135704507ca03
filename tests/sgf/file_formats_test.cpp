#include "sgf/file_formats.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "sgf/reader.h"
#include "sgf/writer.h"

namespace ponnuki {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;

constexpr std::string_view kGibSample = R"(\HS
\[GAMENAME=Club night\]
\[GAMEDATE=2021- 3- 7-19-05-00\]
\[GAMEWHITENAME=Ben [club] (2D)\]
\[GAMEBLACKNAME=Ana(1K)\]
\[GAMEINFOMAIN=GBKIND:3,GRLT:1,ZIPSU:35,DUM:0,GONGJE:5\]
\HE
\GS
2 1 0
5 0 &4
INI 0 1 3 &4
STO 0 2 2 15 15
SKI 0 3
STO 0 4 2 0 18
\GE
)";

constexpr std::string_view kNgfSample = R"(Club night
9
Ben Ito     3DP
Ana         2K*
the club
0
0
6
20210307 [19:05]
5
White wins by  resign!
3
PMABBDHHD
PMACWAAAA
PMADBBJJB
)";

constexpr std::string_view kUgfSample = R"([Header]
Ver=UGF3,200
Lang=SJIS
Title=Club night,,
Date=2021/03/07,19:05:00
Rule=JPN
Size=9
Hdcp=2,-2.50
Winner=B,7.50
CoordinateType=IGS
PlayerB=Ana,2k,,
PlayerW=Ben,1d,,
[Data]
CB,B1,0,0
GG,B1,0,0
AA,W1,1,4
YA,B1,2,1
[ReviewNode]
NODE,1,0,0,0
)";

std::string as_sgf(std::string_view text) {
  const auto games = read_file_games(text);
  std::string written = games ? write_sgf(games->front()) : describe(games.error());
  std::erase(written, '\n');
  return written;
}

std::string edited(std::string_view sample, std::string_view from, std::string_view to) {
  std::string text(sample);
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

TEST(Gib, BecomesSgfWithItsThirdHandicapStoneAtTheTopLeft) {
  EXPECT_EQ(
      as_sgf(kGibSample),
      R"((;GM[1]FF[4]SZ[19]RU[Korean]GN[Club night]DT[2021-03-07]PW[Ben [club\]]WR[2d]PB[Ana]BR[1k]KM[0.5])"
      "RE[W+3.5]HA[3]AB[dp][pd][dd];W[pp];B[];W[as])");
}

TEST(Gib, ReadsEachOutcomeFromEitherList) {
  EXPECT_THAT(as_sgf(edited(kGibSample, "GRLT:1", "GRLT:0")), HasSubstr("RE[B+3.5]"));
  EXPECT_THAT(as_sgf(edited(kGibSample, "GRLT:1", "GRLT:4")), HasSubstr("RE[W+R]"));
  EXPECT_THAT(as_sgf(edited(kGibSample, "GRLT:1", "GRLT:255")), Not(HasSubstr("RE[")));
  EXPECT_EQ(as_sgf("\\HS\n\\[GAMETAG=S0,D0,G65,W7,Z0,\tC2020:01:02:10:30\\]\n\\HE\n\\GS\n\\GE"),
            "(;GM[1]FF[4]SZ[19]RU[Korean]KM[6.5]RE[B+T]DT[2020-01-02])");
}

TEST(Gib, StatesNoKomiWhenABonusTakesItsPlace) {
  EXPECT_THAT(as_sgf(edited(kGibSample, "DUM:0,GONGJE:5", "DUM:5,GONGJE:0")), Not(HasSubstr("KM[")));
}

TEST(Ngf, BecomesSgfWithTheHalfPointOfKomi) {
  EXPECT_EQ(as_sgf(kNgfSample),
            "(;GM[1]FF[4]SZ[9]RU[Korean]GN[Club night]PC[the club]PB[Ana]BR[2k*]PW[Ben "
            "Ito]WR[3p]DT[2021-03-07]RE[W+R]"
            "KM[6.5];B[cg];W[];B[ai])");
}

TEST(Ngf, ReadsHandicapsAndResults) {
  EXPECT_THAT(as_sgf(edited(kNgfSample, "0\n0\n6", "3\n0\n0")), HasSubstr("KM[0]HA[3]AB[cg][gc][cc];"));
  const auto with_result = [](std::string_view words) {
    return as_sgf(edited(kNgfSample, "White wins by  resign!", words));
  };
  EXPECT_THAT(with_result("Black wins by 12.5!"), HasSubstr("RE[B+12.5]"));
  EXPECT_THAT(with_result("Black loses on time!"), HasSubstr("RE[W+T]"));
  EXPECT_THAT(with_result("Adjourned"), HasSubstr("RE[Adjourned]"));
  EXPECT_THAT(as_sgf(edited(kNgfSample, "Club night\n", "")), HasSubstr("RU[Korean]PC[the club]PB[Ana]"));
}

TEST(Ngf, ReadsTheOlderHeader) {
  EXPECT_EQ(
      as_sgf("GICup\nGIBen 5D\nGIAna 1D\nGI\nGI\nGI2006-1-2\nGI13\nGI0\nGI0\nGI5\nGI1\nPMABBCDDC\nGI1\n"),
      "(;GM[1]FF[4]SZ[13]RU[Korean]GN[Cup]PB[Ana]BR[1d]PW[Ben]WR[5d]DT[2006-01-02]KM[5.5];B[bc])");
}

TEST(Ugf, BecomesSgfWithItsOwnHandicapStones) {
  EXPECT_EQ(
      as_sgf(kUgfSample),
      "(;GM[1]FF[4]SZ[9]PB[Ana]BR[2k]PW[Ben]WR[1d]GN[Club night]DT[2021-03-07]RU[Japanese]RE[B+7.5]HA[2]"
      "KM[-2.5]AB[ch][gc];W[ai];B[])");
  EXPECT_THAT(as_sgf(edited(kUgfSample, "CoordinateType=IGS\n", "")), EndsWith("AB[cb][gg];W[aa];B[])"));
  EXPECT_THAT(as_sgf(edited(kUgfSample, "B,7.50", "W,C")), HasSubstr("RE[W+R]"));
}

TEST(ServerFiles, ReadTheSameHoweverTheyWereSaved) {
  for (const std::string_view sample : {kGibSample, kNgfSample, kUgfSample}) {
    const std::string text(sample);
    for (const std::string& variant :
         {edited(text, "\n", "\r\n"), edited(text, "\n", "\r"), edited(text, "\n", "\r\r\n"),
          edited(text, "\n", " \t\n"), "\xef\xbb\xbf" + text, "Here is our game:\n\n" + text,
          text + "\n\n\x1a", text.substr(0, text.size() - 1)}) {
      EXPECT_EQ(as_sgf(variant), as_sgf(sample)) << variant;
    }
  }
}

TEST(ServerFiles, AreNotFoundInsideSgf) {
  for (const std::string_view sample : {kGibSample, kNgfSample, kUgfSample})
    EXPECT_EQ(file_format("(;C[\n" + escape_sgf_text(sample) + "])"), FileFormat::Sgf);
  EXPECT_EQ(as_sgf("[Header]\nFrom=Ana\n(;B[aa])"), "(;;B[aa])");
}

TEST(ServerFiles, NameTheLineThatCannotBeRead) {
  EXPECT_EQ(as_sgf(edited(kGibSample, "15 15", "15 19")), "\"STO 0 2 2 15 19\" on line 12 cannot be read");
  EXPECT_EQ(as_sgf(edited(kGibSample, "0 1 3", "0 1 12")), "\"INI 0 1 12 &4\" on line 11 cannot be read");
  EXPECT_EQ(as_sgf(edited(kNgfSample, "BJJB", "")), "\"PMADB\" on line 15 cannot be read");
  EXPECT_EQ(as_sgf(edited(kNgfSample, "\n9\n", "\n40\n")), "\"40\" on line 2 cannot be read");
  EXPECT_EQ(as_sgf(edited(kUgfSample, "AA,W1", "AK,W1")), "\"AK,W1,1,4\" on line 16 cannot be read");
  EXPECT_THAT(as_sgf(edited(kGibSample, "\\GE", "")), HasSubstr("cut short: the \"\\GS\" on line 8"));
  EXPECT_THAT(as_sgf(kUgfSample.substr(0, 40)), HasSubstr("cut short"));
}

TEST(ServerFiles, HaveTheLimitsOfSgf) {
  std::string passes = "\\HS\n\\GS\n";
  for (std::size_t n = 0; n < kMaxSgfDepth; ++n) passes += "SKI\n";
  EXPECT_TRUE(if_readable(as_sgf(passes + "\\GE")).has_value());
  EXPECT_EQ(read_file_games(passes + "SKI\n\\GE").error().kind, SgfError::Kind::TooDeep);
  EXPECT_EQ(read_file_games(std::string(kGibSample) + std::string(kMaxSgfBytes, ' ')).error().kind,
            SgfError::Kind::TooLarge);
}

TEST(ServerFiles, StateAnEncodingOnlyInUgfOrByAByteOrderMark) {
  EXPECT_EQ(stated_encoding(kUgfSample), "Shift_JIS");
  EXPECT_EQ(stated_encoding("\xef\xbb\xbf" + std::string(kUgfSample)), "UTF-8");
  EXPECT_EQ(stated_encoding(kGibSample), "");
  EXPECT_EQ(stated_encoding("(;CA[Big5])"), "Big5");
}

TEST(ServerFiles, OpenUndecodedAsSgfThatOpensAgain) {
  const std::string bytes = edited(kGibSample, "Ana", "\xb0\xa1\x95\x5c");
  ASSERT_TRUE(has_certain_moves(bytes));
  const std::string written = write_sgf(read_undecoded_games(bytes).value().front());
  EXPECT_THAT(written, HasSubstr("PB[\xb0\xa1\x95?]"));
  EXPECT_TRUE(is_readable_undecoded(written));
}

}  // namespace
}  // namespace ponnuki
