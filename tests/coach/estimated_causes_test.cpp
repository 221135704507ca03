// The causes that rest on estimates. The estimates are drawn here, so each test shows what a check makes of
// them.

#include <gtest/gtest.h>

#include <sstream>

#include "coach/cause_checks.h"
#include "coach/group_at_stake.h"
#include "coach/local_play.h"
#include "coach/searched_twice.h"
#include "support/diagram.h"
#include "support/fake_network.h"
#include "support/networks.h"

namespace ponnuki::testing {
namespace {

// What a search is made to have found for Black: the moves, the lead, and Black's ownership of some points.
struct DrawnSearch {
  std::string line;
  float lead = 0;
  std::vector<std::pair<std::string, float>> owned;
};

Continuation drawn_continuation(const Position& before, const DrawnSearch& drawn) {
  Position end = before;
  play_all(end, drawn.line);
  const std::vector<Move> line(end.moves().begin() + before.move_count(), end.moves().end());
  std::vector<float> shares(before.size().area());
  for (const auto& [vertices, share] : drawn.owned) {
    std::istringstream words(vertices);
    for (std::string vertex; words >> vertex;) shares[before.size().offset(at(before, vertex))] = share;
  }
  return {line.front(), before.after(line.front()), drawn.lead, {before.size(), shares, Colour::Black}, line};
}

// "cause: stones / points", or "nothing".
std::string drawn_finding(auto check, const Position& before, const DrawnSearch& played,
                          const DrawnSearch& best) {
  CountingNetwork unused;
  MoveSearcher searcher(before, unused, 2);
  const std::optional<Finding> found =
      check({searcher, before, drawn_continuation(before, played), drawn_continuation(before, best)});
  if (!found) return "nothing";
  return std::string(cause_name(found->cause)) + ": " + names(before, found->stones) + " / " +
         names(before, found->points);
}

std::string searched_cause(const Position& position, const std::string& played, const std::string& best) {
  MoveSearcher searcher(position, real_network(), 24);
  const SearchedTwice moves =
      SearchedTwice::search(searcher, at(position, played), at(position, best)).result();
  const std::optional<Finding> found = check_wasted_move(moves.second()).result();
  return found ? std::string(cause_name(found->cause)) : "nothing";
}

constexpr auto kTwoPairs = R"(
  .........
  .........
  .........
  .........
  ..XO.....
  ..XO.....
  .........
  .........
  .........)";

// The top is settled: Black's corner with a dead stone in it, and White's with two. The bottom is open.
constexpr auto kSettledTop = R"(
  .O.XO.X..
  ...XO.X..
  X.XXO.OO.
  .X.XOO.OO
  XXXXOOOO.
  .........
  .........
  .........
  .........)";

TEST(EstimatedCauses, LifeAndDeathNeedBothFatesToBeFirm) {
  const Position position = position_of(kTwoPairs);
  const auto finding = [&](const char* stones, float after_played, float after_best) {
    return drawn_finding(check_missed_life_or_kill, position, {"H8 C3", 0, {{stones, after_played}}},
                         {"C3 H8", 5, {{stones, after_best}}});
  };
  EXPECT_EQ(finding("C4 C5", -0.8F, 0.8F), "missed-life: C4 C5 / ");
  EXPECT_EQ(finding("D4 D5", -0.8F, 0.8F), "missed-kill: D4 D5 / ");
  EXPECT_EQ(finding("C4 C5", -0.3F, 0.9F), "nothing");
  EXPECT_EQ(finding("C4 C5", -0.55F, 0.9F), "nothing") << "it may be a ko";
}

TEST(EstimatedCauses, StonesThatTheMoveJoinsAreNotSaidToHaveBeenSavedUnlessAllWere) {
  Position position = position_of(kTwoPairs);
  play_all(position, "C7 pass");
  const auto finding = [&](float lone_stone_after_best) {
    return drawn_finding(check_missed_life_or_kill, position, {"C6 C3", 0, {{"C4 C5 C6 C7", -0.9F}}},
                         {"C3 H8", 6, {{"C4 C5", 1}, {"C6 C7", lone_stone_after_best}}});
  };
  EXPECT_EQ(finding(0.9F), "missed-life: C4 C5 C6 C7 / ");
  EXPECT_EQ(finding(-0.4F), "nothing");
}

TEST(EstimatedCauses, AChainThatStaysInDoubtIsNotAmongThoseSaved) {
  Position position = position_of(kTwoPairs);
  play_all(position, "B7 pass");
  const auto saved = [](const MoveComparison& moves) {
    return std::optional(Finding{.cause = Cause::GroupDied,
                                 .stones = firmly_saved(moves, moves.before.grid().all(Cell::Black))});
  };
  EXPECT_EQ(drawn_finding(saved, position, {"H8 C3"}, {"C3 H8", 6, {{"C4 C5", 0.8F}, {"B7", 0.35F}}}),
            "group-died: C4 C5 / ");
}

TEST(EstimatedCauses, ARaceNeedsBothSidesToChangeHands) {
  const Position position = position_of(kTwoPairs);
  const auto finding = [&](const char* stones) {
    return drawn_finding(check_capturing_race, position, {"H8 C3", 0, {{stones, -0.9F}}},
                         {"D3 H8", 6, {{stones, 0.9F}}});
  };
  EXPECT_EQ(finding("C4 C5 D4 D5"), "lost-capturing-race: C4 C5 / ");
  EXPECT_EQ(finding("C4 C5"), "nothing");
}

TEST(EstimatedCauses, AWeakGroupMustBeAttackedAndMustAccountForTheLoss) {
  const Position position = position_of(kTwoPairs);
  const auto finding = [&](const char* stones, const char* line, float lost) {
    return drawn_finding(check_weak_group, position, {line, 0, {{stones, -0.2F}}},
                         {"C3 H8", lost, {{stones, 0.7F}}});
  };
  EXPECT_EQ(finding("C4 C5", "H8 B3", 3), "left-weak-group: C4 C5 / B3");
  EXPECT_EQ(finding("D4 D5", "H8 B3", 3), "missed-attack: D4 D5 / C3");
  EXPECT_EQ(finding("C4 C5", "H8 H7 G8 B3", 3), "left-weak-group: C4 C5 / B3");
  EXPECT_EQ(finding("C4 C5", "H8 H7 G8 G7 F8 B3", 3), "nothing");
  EXPECT_EQ(finding("C4 C5 J1 J2", "H8 H7", 3), "nothing");
  EXPECT_EQ(finding("C4 C5", "H8 B3 C3", 3), "nothing");
  EXPECT_EQ(finding("C4 C5", "H8 B3", 30), "nothing");
}

TEST(EstimatedCauses, StonesThatLeanOneWayAfterBothMovesAreNeitherWeakNorAttacked) {
  const Position position = position_of(kTwoPairs);
  const auto finding = [&](const char* stones, float after_played, float after_best) {
    return drawn_finding(check_weak_group, position, {"H8 B3", 0, {{stones, after_played}}},
                         {"C3 H8", 3, {{stones, after_best}}});
  };
  EXPECT_EQ(finding("C4 C5", -0.9F, 0.1F), "left-weak-group: C4 C5 / B3");
  EXPECT_EQ(finding("C4 C5", -0.9F, -0.2F), "nothing");
  EXPECT_EQ(finding("D4 D5", -1, -0.2F), "missed-attack: D4 D5 / C3");
  EXPECT_EQ(finding("D4 D5", -1, -0.3F), "nothing");
  EXPECT_EQ(finding("D4 D5", -0.3F, 0.7F), "missed-attack: D4 D5 / C3");
  EXPECT_EQ(finding("D4 D5", 0, 0.9F), "nothing") << "they may be dead already";
}

TEST(EstimatedCauses, ABrokenLadderIsTheCauseOnlyIfTheStonesMayGetAway) {
  // White runs from C7 to C6. A stone at G3 breaks Black's ladder.
  Position chase(Size::square(9));
  play_all(chase, "C8 C7 B7 J9 B6 G3 D7 C6");
  const auto chased = [&](const char* line, float held) {
    return drawn_finding(check_broken_ladder, chase, {line, 0, {{"C7 C6", held}}}, {"E5 H8", 6});
  };
  EXPECT_EQ(chased("C5 H8", -0.5F), "chased-in-broken-ladder: C6 C7 / ");
  EXPECT_EQ(chased("C5 D6", 0.4F), "chased-in-broken-ladder: C6 C7 / ");
  EXPECT_EQ(chased("C5 H8", 0.4F), "nothing");
}

TEST(EstimatedCauses, AnAtariIsFromTheWrongSideIfTheStoneRunsWhereTheBetterOneWas) {
  Position position(Size::square(9));
  // White's other stones break both ladders.
  play_all(position, "C5 D5 D4 G3 pass G7 pass B8");
  const auto finding = [&](const char* line, const char* best, float held) {
    return drawn_finding(check_wrong_side, position, {line, 0, {{"D5", held}}}, {best, 6});
  };
  EXPECT_EQ(finding("D6 E5", "E5 D6", -0.5F), "atari-from-wrong-side: D5 / E5");
  EXPECT_EQ(finding("D6 H8", "E5 D6", -0.5F), "nothing") << "the stone is given up";
  EXPECT_EQ(finding("D6 E5", "E5 D6", 0.5F), "nothing") << "it is caught all the same";
  EXPECT_EQ(finding("D6 F5", "F5 H8", -0.5F), "nothing") << "the better move is no atari";
}

TEST(EstimatedCauses, AStoneThrownAwayIsNotTheCauseWhereAGroupIsAtStake) {
  Position position = position_of(kTwoPairs);
  play_all(position, "pass J8");
  const auto finding = [&](const char* line, float after_played) {
    return drawn_finding(check_stone_in_self_atari, position, {line, 0, {{"D4 D5 E4 E5", after_played}}},
                         {"D3 H8", 6, {{"D4 D5 E4 E5", 0.5F}}});
  };
  EXPECT_EQ(finding("J9 D3", 0.5F), "self-atari: J9 / H9");
  EXPECT_EQ(finding("J9 H9", -0.5F), "self-atari: J9 / H9");
  EXPECT_EQ(finding("J9 D3", -0.5F), "nothing");
}

TEST(EstimatedCauses, StonesThatJoinByACaptureAreNotCut) {
  const Position position = position_of(R"(
    .........
    .........
    .........
    ...XO....
    ..O.X....
    .........
    .........
    .........
    .........)");
  const auto finding = [&](float between) {
    return drawn_finding(check_cut_by_reply, position,
                         {"H8 D5", 0, {{"D6 E5", 0.8F}, {"D5 D4 C4", -0.8F}, {"E6", between}}},
                         {"D5 H8", 3, {{"D6 E5 D5 D4 C4", 0.8F}, {"E6", between}}});
  };
  EXPECT_EQ(finding(-0.5F), "allowed-cut: D6 E5 / D5");
  EXPECT_EQ(finding(0.8F), "nothing");
}

TEST(EstimatedCauses, AMissedDefenceMustLeaveTheStonesFirmlyAlive) {
  const Position position = position_of(kTwoPairs);
  const auto finding = [&](const char* best_line, float after_played, float after_best) {
    return drawn_finding(check_missed_defence, position,
                         {"H8 H7", 0, {{"C4 C5 C3 D3 E3 F3 G3", after_played}}},
                         {best_line, 4, {{"C4 C5 C3 D3 E3 F3 G3", after_best}}});
  };
  EXPECT_EQ(finding("C3 H8", -0.2F, 0.7F), "missed-defence: C4 C5 / C3");
  EXPECT_EQ(finding("C3 H8", -0.7F, 0.2F), "nothing");
  EXPECT_EQ(finding("C3 H8", 0.3F, 0.7F), "nothing");
  EXPECT_EQ(finding("H3 H8", -0.2F, 0.7F), "nothing");
}

TEST(EstimatedCauses, AGroupThatStaysInDoubtCanStillBeHelpedOrAttacked) {
  const Position position = position_of(kTwoPairs);
  const auto finding = [&](const char* stones, float after_played, float after_best,
                           const char* best = "C3") {
    return drawn_finding(check_contested_group, position, {"H8 C3", 0, {{stones, after_played}}},
                         {best, 2, {{stones, after_best}}});
  };
  EXPECT_EQ(finding("C4 C5", -0.5F, 0.2F), "missed-defence: C4 C5 / C3");
  EXPECT_EQ(finding("D4 D5", 0.1F, 0.8F), "missed-attack: D4 D5 / C3");
  EXPECT_EQ(finding("C4 C5", -0.9F, -0.2F), "nothing") << "they would most likely die all the same";
  EXPECT_EQ(finding("C4 C5", -0.5F, 0.2F, "H2"), "nothing");
  EXPECT_EQ(finding("C4 C5 C3 D3 E3 F3 G2 G3", -0.5F, 0.2F, "H2"), "missed-defence: C4 C5 / H2");
  EXPECT_EQ(finding("D4 D5", -0.9F, -0.35F), "nothing") << "they are only leant on";
}

TEST(EstimatedCauses, AKeyPointIsWhereBothSidesWouldPlayAndThePointsAreLost) {
  const Position position(Size::square(9));
  const auto finding = [&](const char* line, const char* best_line = "C2 H8", float lost = 3) {
    const char* corner = "A1 A2 B1 B2";
    return drawn_finding(check_key_point, position, {line, 0, {{corner, -0.2F}}},
                         {best_line, lost, {{corner, 0.2F}}});
  };
  EXPECT_EQ(finding("H8 C3"), "missed-key-point:  / C3");
  EXPECT_EQ(finding("D2 C2"), "missed-key-point:  / C2");
  EXPECT_EQ(finding("H8 H7"), "nothing");
  EXPECT_EQ(finding("D2 C3"), "nothing") << "the mover was there first";
  EXPECT_EQ(finding("H8 C3", "C2 C3"), "nothing") << "the opponent gets it either way";
  EXPECT_EQ(finding("H8 C2", "C2 H8", 9), "nothing");
}

TEST(EstimatedCauses, ABigPointGainsGroundWithAStoneThatLives) {
  const Position position(Size::square(9));
  const auto finding = [&](float lost, float stone) {
    const char* corner = "A1 A2 B1 B2";
    return drawn_finding(check_open_ground, position, {"H8 H7", 0, {{corner, -0.2F}, {"C2", stone}}},
                         {"C2 H8", lost, {{corner, 0.2F}, {"C2", stone}}});
  };
  EXPECT_EQ(finding(3, 0.5F), "missed-big-point:  / A1 A2 B1 B2 C2");
  EXPECT_EQ(finding(3, -0.6F), "nothing");
  EXPECT_EQ(finding(9, 0.5F), "nothing");
}

TEST(EstimatedCauses, AChanceIsStillToComeOnlyUntilTheOpponentPlaysThere) {
  const Position position = position_of(kTwoPairs);
  const auto finding = [&](const char* line, const char* best = "D3 H8") {
    const auto check = [](const MoveComparison& moves) {
      const std::optional<Finding> found = check_weak_group(moves);
      return is_still_to_come(found.value(), moves) ? std::nullopt : found;
    };
    return drawn_finding(check, position, {line, 0, {{"D4 D5", -0.7F}}}, {best, 3, {{"D4 D5", 0.2F}}});
  };
  EXPECT_EQ(finding("H8 H7 G8", "D3 E3"), "nothing") << "both moves are answered";
  EXPECT_EQ(finding("H8 H7 D3"), "nothing");
  EXPECT_EQ(finding("H8 D7 D3"), "missed-attack: D4 D5 / D3");
  EXPECT_EQ(finding("H8 H7 G8"), "missed-attack: D4 D5 / D3");
}

TEST(EstimatedCauses, TheOtherSearchMustExpectTheAnswerOrAnAttackThatIsNamed) {
  const Position position = position_of(kTwoPairs);
  const auto is_expected = [&](Cause cause, const char* line) {
    const Finding named{
        .cause = cause, .stones = position.grid().all(Cell::Black), .points = {at(position, "B3")}};
    const auto check = [&](const MoveComparison& moves) {
      return is_reply_expected(named, moves) ? std::optional(named) : std::nullopt;
    };
    return drawn_finding(check, position, {line}, {"C3 H8"}) != "nothing";
  };
  EXPECT_TRUE(is_expected(Cause::BadExchange, "H8 B3"));
  EXPECT_FALSE(is_expected(Cause::BadExchange, "H8 B4"));
  EXPECT_FALSE(is_expected(Cause::AtariFromWrongSide, "H8 B4"));
  EXPECT_TRUE(is_expected(Cause::LeftWeakGroup, "H8 H7 G8 B6"));
  EXPECT_FALSE(is_expected(Cause::LeftWeakGroup, "H8 H7 B6 G8"));
  EXPECT_TRUE(is_expected(Cause::LetTerritoryBeEntered, "H8 B2"));
  EXPECT_FALSE(is_expected(Cause::LetTerritoryBeEntered, "H8 B6"));
}

TEST(EstimatedCauses, AGroupLeavesOutStonesThatAreDeadOrSafeOrFarOff) {
  Position position = position_of(kTwoPairs);
  play_all(position, "pass E6 pass J4");
  const auto finding = [&](const char* stone, float after_played, float after_best) {
    return drawn_finding(check_weak_group, position,
                         {"H8 D3", 0, {{"D4 D5 E4 E5 F4 G4 H4", -0.7F}, {stone, after_played}}},
                         {"D3 H8", 4, {{"D4 D5 E4 E5 F4 G4 H4", 0.2F}, {stone, after_best}}});
  };
  EXPECT_EQ(finding("E6", -0.7F, 0.2F), "missed-attack: D4 D5 E6 / D3");
  EXPECT_EQ(finding("E6", 0.35F, 1), "missed-attack: D4 D5 / D3");
  EXPECT_EQ(finding("E6", -1, -0.4F), "missed-attack: D4 D5 / D3");
  EXPECT_EQ(finding("J4", -0.7F, 0.2F), "missed-attack: D4 D5 / D3");
}

TEST(EstimatedCauses, AGroupIsNamedByItsThreeLargestChains) {
  Position position = position_of(kTwoPairs);
  play_all(position, "pass E6 pass E7 pass E3 pass F3 pass F5");
  const char* all = "D4 D5 E4 E5 E6 E7 E3 F3 F5";
  EXPECT_EQ(
      drawn_finding(check_weak_group, position, {"H8 D3", 0, {{all, -0.7F}}}, {"D3 H8", 6, {{all, 0.2F}}}),
      "missed-attack: D4 D5 E3 E6 E7 F3 / D3");
}

TEST(EstimatedCauses, ABrokenLadderIsNoReasonWhenBothSidesWouldPlayElsewhere) {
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
  const auto finding = [&](const char* line) {
    return drawn_finding(check_broken_ladder, chase, {line, 0}, {"H8 H7", 8});
  };
  EXPECT_EQ(finding("D5 E4"), "chased-in-broken-ladder: C3 D3 D4 / ");
  EXPECT_EQ(finding("D5 E6"), "nothing");
}

TEST(EstimatedCauses, AStoneInAtariIsTheReasonOnlyWhereThePointsAreLost) {
  Position position = position_of(kTwoPairs);
  play_all(position, "G7 H7 H8 pass J7 pass");
  const auto finding = [&](const char* line, float stone_after_played) {
    return drawn_finding(check_overlooked_atari, position, {line, 0, {{"H7", stone_after_played}}},
                         {"H6 C3", 12, {{"H7", 0.9F}}});
  };
  EXPECT_EQ(finding("A1 H6", -0.5F), "missed-capture: H7 / ");
  EXPECT_EQ(finding("A1 H6", 0.9F), "nothing");
  EXPECT_EQ(finding("A1 C3", -0.5F), "nothing");
}

TEST(EstimatedCauses, AMissedLadderDoesNotCountStonesThatOnlyRunningWouldLose) {
  const Position position = position_of(R"(
    .........
    .........
    ...XX....
    ..XXOXX..
    ..XOO....
    ..O..OX..
    ....XX...
    .........
    .........)");
  EXPECT_EQ(drawn_finding(check_missed_ladder, position, {"A1 F5", 0, {{"F4", -0.8F}}},
                          {"F5 D4", 4, {{"F4", 0.8F}}}),
            "missed-capture: F4 / ");
}

TEST(EstimatedCauses, GroundBelongsToWhoeverKeepsItAfterOneMove) {
  const Position position = position_of(kTwoPairs);
  const auto finding = [&](float after_played, float after_best) {
    const char* corner = "A1 A2 B1 B2";
    return drawn_finding(check_territory, position, {"H8 C2", 0, {{corner, after_played}}},
                         {"C2 H8", 3, {{corner, after_best}}});
  };
  EXPECT_EQ(finding(0, 0.8F), "let-territory-be-entered:  / A1 A2 B1 B2 C2");
  EXPECT_EQ(finding(-0.8F, 0), "missed-reduction:  / A1 A2 B1 B2 C2");
  EXPECT_EQ(finding(-0.2F, 0.2F), "nothing");
}

TEST(EstimatedCauses, AnEntryThatComesAfterEitherMoveIsNoReason) {
  const Position position = position_of(kTwoPairs);
  const auto finding = [&](const char* best_line) {
    return drawn_finding(check_territory, position, {"H8 C2", 0}, {best_line, 3, {{"A1 A2 B1 B2", 0.8F}}});
  };
  EXPECT_EQ(finding("B3 H8"), "let-territory-be-entered:  / A1 A2 B1 B2 C2");
  EXPECT_EQ(finding("B3 C2"), "nothing");
}

TEST(EstimatedCauses, AReductionNeedsItsStoneToLiveAndLessGroundWhereBothSidesWouldPlay) {
  const Position position = position_of(kTwoPairs);
  const auto finding = [&](const char* line, float lost, float stone) {
    return drawn_finding(check_territory, position, {line, 0, {{"A1 A2 B1 B2", -0.8F}, {"C2", -1}}},
                         {"C2 H8", lost, {{"C2", stone}}});
  };
  EXPECT_EQ(finding("H8 H7", 7, 0.5F), "missed-reduction:  / A1 A2 B1 B2 C2");
  EXPECT_EQ(finding("H8 H7", 7, -0.6F), "nothing");
  EXPECT_EQ(finding("H8 H7", 10, 0.5F), "nothing");
  EXPECT_EQ(finding("H8 D2", 10, 0.5F), "missed-reduction:  / A1 A2 B1 B2 C2");
}

TEST(EstimatedCauses, SenteMustBeAnsweredAndLeaveTheMoverFree) {
  const Position position = position_of(kTwoPairs);
  const auto finding = [&](const char* best_line) {
    return drawn_finding(check_gote_before_sente, position, {"H8 D3", 0},
                         {best_line, 3, {{"D1 D2 E1 E2", 0.6F}}});
  };
  EXPECT_EQ(finding("D3 E3 H8"), "gote-before-sente:  / D3 D3 E3");
  EXPECT_EQ(finding("D3 H8 E3"), "nothing");
}

TEST(EstimatedCauses, AnExchangeIsBadWhenTheBetterMoveStillFollowsIt) {
  const Position position = position_of(kTwoPairs);
  const auto finding = [&](const char* line, float lost = 7) {
    return drawn_finding(check_bad_exchange, position, {line, 0}, {"D3 E3", lost});
  };
  EXPECT_EQ(finding("E5 E6 D3"), "bad-exchange:  / E6");
  EXPECT_EQ(finding("E5 E6 F5"), "nothing");
  EXPECT_EQ(finding("E5 H8 D3"), "nothing");
  EXPECT_EQ(finding("E5 E6 D3", 4), "nothing");
}

TEST(EstimatedCauses, AThrowInByTheBetterMoveExcusesOnlyALoneStoneInAtari) {
  const Position position = position_of(R"(
    X.O....O.
    .O.......
    ....X....
    .........
    .......O.)");
  EXPECT_EQ(drawn_finding(check_chain_in_self_atari, position, {"B5 A4", 0}, {"J5 J4", 8}),
            "self-atari: A5 B5 / A4");
  EXPECT_EQ(drawn_finding(check_stone_in_self_atari, position, {"J1 J2", 0}, {"J5 J4", 8}), "nothing");
}

TEST(EstimatedCauses, StonesAreLeftInAtariOnlyIfRunningSavesThem) {
  const Position position = position_of(R"(
    .........
    .........
    ....O....
    ...OXO...
    ...OXO...
    .........
    ...X.X...
    .........
    .........)");
  const auto finding = [&](float after_running) {
    return drawn_finding(check_overlooked_atari, position, {"H8 E4", 0, {{"E5 E6", -1.0F}}},
                         {"E4 H8", 8, {{"E5 E6", after_running}}});
  };
  EXPECT_EQ(finding(0.8F), "left-in-atari: E5 E6 / E4");
  EXPECT_EQ(finding(-0.1F), "nothing");
}

TEST(EstimatedCauses, AKoThreatIsWorthlessWhenItIsIgnoredAndAnotherWouldBeAnswered) {
  Position ko = position_of(R"(
    .XO......
    X.XO.....
    .XO......
    .........
    .........
    .........
    .........
    .........
    .........)",
                            Colour::White);
  play_all(ko, "B8");
  EXPECT_EQ(drawn_finding(check_ko_threat, ko, {"J1 C8", 0}, {"G3 G4", 8}), "worthless-ko-threat:  / C8");
  EXPECT_EQ(drawn_finding(check_ko_threat, ko, {"J1 J2", 0}, {"G3 G4", 8}), "nothing");
  EXPECT_EQ(drawn_finding(check_ko_threat, ko, {"J1 C8", 0}, {"G3 C8", 8}), "nothing");
}

TEST(EstimatedCauses, SayWhyAMoveWasWasted) {
  const Position position = position_of(kSettledTop);
  EXPECT_EQ(searched_cause(position, "H9", "F3"), "added-to-dead-stones");
  EXPECT_EQ(searched_cause(position, "B8", "F3"), "attacked-dead-stones");
  EXPECT_EQ(searched_cause(position, "C8", "F3"), "defended-safe-group");
  EXPECT_EQ(searched_cause(position, "E3", "F3"), "nothing");
}

}  // namespace
}  // namespace ponnuki::testing
