#include <gtest/gtest.h>

#include "coach/advice.h"
#include "coach/causes.h"
#include "coach/named_stones.h"
#include "support/diagram.h"
#include "support/networks.h"

namespace ponnuki::testing {
namespace {

// These positions are plain enough for very little search, which keeps the tests quick.
constexpr int kTestVisits = 24;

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

// White can cut Black's left side at B6.
constexpr auto kCuttingPoint = R"(
  XOO..OXX.
  XXOO.OOX.
  .XOX.OX..
  ..XOOOX..
  ..XO.OX..
  .XO.OXX..
  .XOOOOX..
  .XXO.OOX.
  .XOO.OXX.)";

// "cause: stones / points"
std::string finding_for(const Position& position, const std::string& vertex) {
  const Finding finding =
      analyse_move(position, at(position, vertex), real_network(), kTestVisits).result().finding;
  Position end = position;
  for (const Move move : finding.line) EXPECT_TRUE(end.play(move).has_value());
  return std::string(cause_name(finding.cause)) + ": " + names(position, finding.stones) + " / " +
         names(position, finding.points);
}

// The finding if `best` were the better move.
Finding finding_against(const Position& position, const std::string& played, const std::string& best) {
  MoveSearcher searcher(position, real_network(), kTestVisits);
  return find_cause(searcher, at(position, played), at(position, best)).result();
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

TEST(Causes, AnAtariThatTheBetterMoveLeavesTooIsNoReason) {
  for (const auto& [mover, cause] :
       {std::pair{Colour::Black, Cause::LeftInAtari}, std::pair{Colour::White, Cause::MissedCapture}}) {
    const Position position = position_of(kInAtari, mover);
    EXPECT_EQ(finding_against(position, "A1", "E4").cause, cause);
    for (const char* better : {"F4", "G5", "D4", "F7", "D7"})
      EXPECT_NE(finding_against(position, "A1", better).cause, cause) << better;
  }
}

TEST(Causes, StonesThatWereAlreadyInAtariWereNotPutThere) {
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
  EXPECT_NE(finding_against(position, "D5", "E3").cause, Cause::SelfAtari);
}

TEST(Causes, AFaultThatBothMovesHaveIsNoReason) {
  Position two_eyes = position_of(kThreeInARow);
  play_all(two_eyes, "B1 F8");
  EXPECT_NE(finding_against(two_eyes, "A1", "C1").cause, Cause::FilledOwnEye);

  const Position two_traps = position_of(R"(
    .O.....O.
    .........
    ....X....
    .........
    .........)");
  EXPECT_EQ(finding_against(two_traps, "A5", "C3").cause, Cause::SelfAtari);
  EXPECT_NE(finding_against(two_traps, "A5", "J5").cause, Cause::SelfAtari);

  const Position two_ladders = position_of(R"(
    .........
    .OO......
    OX.......
    .O.......
    .........
    .O.......
    OX.......
    .OO......
    .........)");
  EXPECT_EQ(finding_against(two_ladders, "C7", "G5").cause, Cause::RanInLadder);
  EXPECT_NE(finding_against(two_ladders, "C7", "C3").cause, Cause::RanInLadder);
}

TEST(Causes, ACutOrAGapThatTheBetterMoveLeavesTooIsNoReason) {
  EXPECT_NE(finding_against(position_of(kCuttingPoint), "J3", "A4").cause, Cause::AllowedCut);
  EXPECT_EQ(finding_against(position_of(kGapInWall), "pass", "C2").cause, Cause::PassedTooSoon);
}

TEST(Causes, CountTheStoneJustPlayedWithTheChainThatItJoins) {
  EXPECT_EQ(finding_for(position_of(kThreeInARow), "A1"),
            "caught-in-snapback: A1 A2 A3 B2 B3 C2 C3 D1 D2 D3 / B1");
}

TEST(Causes, NameEveryChainThatOneMoveCaptures) {
  const Position position = position_of(R"(
    .........
    ....O....
    ..XXOX...
    .XOO.OX..
    ..XXOX...
    .........
    ..O...O..
    .........
    .........)");
  const Finding finding = finding_against(position, "A1", "E6");
  EXPECT_EQ(finding.cause, Cause::MissedCapture);
  EXPECT_EQ(names(position, finding.stones), "C6 D6 F6");
  const std::vector<Point> chains = one_stone_per_chain(finding.stones);
  ASSERT_EQ(chains.size(), 2);
  EXPECT_EQ(chains.back(), at(position, "F6"));
}

TEST(Causes, NameTheWholeGroupThatDiesAndNotOneChainOfIt) {
  // Black's two chains live with B1.
  const Position position = position_of(R"(
    ....O.X..
    ....O.X..
    ....OXX..
    ....OX...
    OOO.OX...
    XXOOOX...
    XXOOOX...
    X.XXOX...
    ...XOX...)");
  EXPECT_EQ(finding_for(position, "F8"), "group-died: A2 A3 A4 B3 B4 C2 D1 D2 / ");
}

TEST(Causes, SelfAtari) {
  const Position position = position_of(R"(
    .........
    ...O.....
    ..O.O....
    ..OXO.X..
    ..O.O....
    ...O.....
    ..X...X..
    .........
    .........)");
  EXPECT_EQ(finding_for(position, "D5"), "self-atari: D5 D6 / D7");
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
  const Finding finding = finding_against(chase, "D5", "F6");
  EXPECT_EQ(finding.cause, Cause::ChasedInBrokenLadder);
  EXPECT_EQ(names(chase, finding.stones), "C3 D3 D4");
}

TEST(Causes, GroupDied) {
  EXPECT_EQ(finding_for(position_of(kThreeInARow), "F8"), "group-died: A2 A3 B2 B3 C2 C3 D1 D2 D3 / ");
}

TEST(Causes, FilledOwnEye) {
  Position position = position_of(kThreeInARow);
  play_all(position, "B1 F8");
  EXPECT_EQ(finding_for(position, "A1"), "filled-own-eye: A1 A2 A3 B1 B2 B3 C2 C3 D1 D2 D3 / A1");
}

TEST(Causes, PassedWithOpenBorder) {
  EXPECT_EQ(finding_for(position_of(kGapInWall), "pass"), "passed-with-open-border:  / E1");
}

TEST(Causes, AllowedCut) {
  EXPECT_EQ(finding_for(position_of(kCuttingPoint), "J3"), "allowed-cut: A8 A9 B7 B8 C5 C6 / B6");
}

TEST(Causes, PassedTooSoonAndPlayedSmall) {
  const Position empty(Size::square(9));
  EXPECT_TRUE(finding_for(empty, "pass").starts_with("passed-too-soon"));
  EXPECT_TRUE(finding_for(empty, "A2").starts_with("played-small"));
}

TEST(Causes, AFirstLineMoveInTheOpeningIsSmallThoughGroundGoesWithIt) {
  const Position position = position_of(R"(
    .........
    ....X....
    ...X.XO..
    ...XXO...
    ....OO...
    ....OX...
    .........
    .........
    .........)");
  EXPECT_EQ(finding_against(position, "G1", "C4").cause, Cause::PlayedSmall);
}

TEST(Hint, SaysWhatTheMoveDoes) {
  const auto hint_for = [](const Position& position) {
    const Hint hint = find_hint(position, real_network(), {.visits = kTestVisits}).result();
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
  EXPECT_FALSE(check_for_blunder(position, at(position, "B1"), real_network()).result().has_value());
  EXPECT_EQ(check_for_blunder(position, at(position, "F8"), real_network()).result().value().best,
            at(position, "B1"));
}

TEST(Puzzle, AcceptsAnyMoveAboutAsGoodAsTheBest) {
  const Position position(Size::square(9));
  const Puzzle puzzle{.mistake = at(position, "A2"), .best = at(position, "F5"), .points_lost = 12};
  const auto solves = [&](const std::string& vertex) {
    return try_puzzle(position, puzzle, at(position, vertex), real_network(), kTestVisits).result().solved;
  };
  EXPECT_TRUE(solves("F5"));
  EXPECT_TRUE(solves("E4"));
  EXPECT_FALSE(solves("J1"));
}

}  // namespace ponnuki::testing
