#include <gtest/gtest.h>

#include "coach/advice.h"
#include "coach/causes.h"
#include "support/diagram.h"
#include "support/networks.h"

namespace ponnuki::testing {
namespace {

// These positions are plain enough for very little search, which keeps the tests quick.
constexpr int kTestEffort = 24;

// Black's E6 and E5 are in atari and can run to E4.
constexpr auto kInAtari = R"(
  .........
  .........
  ..X.O.X..
  ..XOXO...
  ...OXO...
  .........
  ...X.X...
  .........
  .........)";

// Black's corner lives with B1, and dies if White gets there.
constexpr auto kThreeInARow = R"(
  ....O.X..
  ....O.X..
  ....OXX..
  ....OX...
  ....OX...
  OOOOOX...
  XXXXOX...
  XXXXOX...
  ...XOX...)";

// Black's wall has a gap at E1.
constexpr auto kGapInWall = R"(
  ....XO...
  ....XO...
  ....XO...
  ....XO...
  ....XO...
  ....XO...
  ....XO...
  ....XO...
  .....O...)";

// "cause: stones / points"
std::string finding_for(const Position& position, const std::string& vertex) {
  const Finding finding = study_move(position, at(position, vertex), real_network(), kTestEffort).finding;
  Position end = position;
  for (const Move move : finding.line) EXPECT_TRUE(end.play(move).has_value());
  return std::string(cause_name(finding.cause)) + ": " + names(position, finding.stones) + " / " +
         names(position, finding.points);
}

}  // namespace

TEST(Causes, LeftInAtari) {
  EXPECT_EQ(finding_for(position_of(kInAtari), "H3"), "left-in-atari: E5 E6 / E4");
}

TEST(Causes, MissedCapture) {
  EXPECT_EQ(finding_for(position_of(kInAtari, Colour::White), "H2"), "missed-capture: E5 E6 / ");
}

TEST(Causes, NoneForTheRightMove) {
  EXPECT_EQ(finding_for(position_of(kInAtari), "E4"), "unknown:  / ");
}

TEST(Causes, SelfAtari) {
  const Position position = position_of(R"(
    .........
    .........
    ...O.....
    ..OXO.X..
    ..O.O....
    .........
    ..X...X..
    .........
    .........)");
  EXPECT_EQ(finding_for(position, "D5"), "self-atari: D5 D6 / D4");
}

TEST(Causes, RanInLadder) {
  const Position position = position_of(R"(
    .........
    .........
    .........
    .........
    .........
    ..O......
    .OX......
    ..OO...X.
    .........)");
  EXPECT_EQ(finding_for(position, "D3"), "ran-in-ladder: C3 D3 / ");
}

TEST(Causes, ChasedInBrokenLadder) {
  Position chase = position_of(R"(
    .........
    .........
    ..O...O..
    .........
    .........
    ..X......
    .XO......
    ..XX.....
    .........)",
                               Colour::White);
  play_all(chase, "D3 E3 D4");
  MoveReader reader(chase, real_network(), kTestEffort);
  const Finding finding =
      find_cause(reader, reader.sequel_of(at(chase, "D5")), reader.sequel_of(at(chase, "F6")));
  EXPECT_EQ(finding.cause, Cause::ChasedInBrokenLadder);
  EXPECT_EQ(names(chase, finding.stones), "C3 D3 D4");
}

TEST(Causes, GroupDied) {
  EXPECT_EQ(finding_for(position_of(kThreeInARow), "F8"), "group-died: A2 A3 B2 B3 C2 C3 D1 D2 D3 / ");
}

TEST(Causes, FilledOwnEye) {
  Position position = position_of(kThreeInARow);
  play_all(position, "B1 F8");
  EXPECT_EQ(finding_for(position, "A1"), "filled-own-eye: A2 A3 B1 B2 B3 C2 C3 D1 D2 D3 / A1");
}

TEST(Causes, PassedWithOpenBorder) {
  EXPECT_EQ(finding_for(position_of(kGapInWall), "pass"), "passed-with-open-border:  / E1");
}

TEST(Causes, AllowedCut) {
  const Position position = position_of(R"(
    XOO..OXX.
    XXOO.OOX.
    .XOX.OX..
    ..XOOOX..
    ..XO.OX..
    .XO.OXX..
    .XOOOOX..
    .XXO.OOX.
    .XOO.OXX.)");
  EXPECT_EQ(finding_for(position, "J3"), "allowed-cut: A8 A9 B7 B8 C5 C6 / B6");
}

TEST(Causes, PassedTooSoonAndPlayedSmall) {
  const Position empty(Size::square(9));
  EXPECT_TRUE(finding_for(empty, "pass").starts_with("passed-too-soon"));
  EXPECT_TRUE(finding_for(empty, "A2").starts_with("played-small"));
}

TEST(Hint, SaysWhatTheMoveDoes) {
  const auto hint_for = [](const Position& position) {
    const Hint hint = find_hint(position, real_network(), kTestEffort);
    return std::pair(vertex_name(hint.point, position.size()), hint.purpose);
  };
  const auto expected = [](const std::string& vertex, Purpose purpose) { return std::pair(vertex, purpose); };
  EXPECT_EQ(hint_for(position_of(kInAtari)), expected("E4", Purpose::EscapesAtari));
  EXPECT_EQ(hint_for(position_of(kInAtari, Colour::White)), expected("E4", Purpose::Captures));
  EXPECT_EQ(hint_for(position_of(kThreeInARow)), expected("B1", Purpose::SavesGroup));
  Position finished = position_of(kGapInWall);
  play_all(finished, "E1 pass");
  EXPECT_EQ(hint_for(finished), expected("pass", Purpose::NothingLeft));
}

TEST(Blunder, IsReportedAndAGoodMoveIsNot) {
  const Position position = position_of(kThreeInARow);
  EXPECT_FALSE(check_for_blunder(position, at(position, "B1"), real_network()).has_value());
  EXPECT_EQ(check_for_blunder(position, at(position, "F8"), real_network()).value().best, at(position, "B1"));
}

TEST(Puzzle, AcceptsAnyMoveAboutAsGoodAsTheBest) {
  const Position position(Size::square(9));
  const Puzzle puzzle{.mistake = at(position, "A2"), .best = at(position, "F5"), .points_lost = 12};
  const auto solves = [&](const std::string& vertex) {
    return try_puzzle(position, puzzle, at(position, vertex), real_network(), kTestEffort).solved;
  };
  EXPECT_TRUE(solves("F5"));
  EXPECT_TRUE(solves("E4"));
  EXPECT_FALSE(solves("J1"));
}

}  // namespace ponnuki::testing
