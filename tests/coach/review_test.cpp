#include "coach/review.h"

#include <gmock/gmock.h>

#include "coach/grades.h"
#include "coach/loss.h"
#include "coach/parsed_game.h"
#include "rules/rank.h"
#include "support/diagram.h"
#include "support/fake_network.h"

namespace ponnuki::testing {
namespace {

using ::testing::ElementsAre;

Line line_of_length(int moves) {
  Position position(Size::square(9));
  for (int i = 0; i < moves; ++i) position.play({position.to_move(), position.size().point_at(i)}).value();
  return Line(position);
}

// Each position has an urgent point of its own, unless one is given for all.
std::vector<QuickEvaluation> evaluations_of(const std::vector<float>& leads,
                                            std::optional<Point> urgent = {}) {
  std::vector<QuickEvaluation> evaluations(leads.size());
  for (int n = 0; n < std::ssize(leads); ++n) {
    evaluations[n] = {.black_lead = leads[n], .suggestions = {urgent.value_or(Size::square(9).point_at(n))}};
  }
  return evaluations;
}

MoveAnalysis mistake(int number, float lost, Finding finding = {.cause = Cause::PlayedSmall}) {
  return {.move_number = number,
          .played = {number % 2 == 1 ? Colour::Black : Colour::White, Point::pass()},
          .best = Size::square(9).point_at(number),
          .points_lost = lost,
          .finding = std::move(finding)};
}

std::vector<int> moment_numbers(const std::vector<MoveAnalysis>& analyses,
                                const std::vector<float>& leads = std::vector<float>(13),
                                PerColour<std::optional<int>> ranks = {}) {
  std::vector<int> numbers;
  for (const MoveAnalysis& moment :
       choose_moments({line_of_length(12), evaluations_of(leads), ranks}, analyses))
    numbers.insert(numbers.end(), moment.move_number);
  return numbers;
}

TEST(Review, AQuickEvaluationIsFromBlacksSideWhoeverMoves) {
  CountingNetwork network;
  const QuickEvaluation evaluation = evaluate_position(line_of_length(1), 1, network);
  EXPECT_EQ(evaluation.black_lead, 81 - 7.5);
  EXPECT_EQ(network.evaluations, 1);
}

TEST(Review, TurningPointsAreTheMoversLossesLargestFirst) {
  EXPECT_THAT(turning_points({line_of_length(5), evaluations_of({0, -4, -4, -4, 6, 5.5})}),
              ElementsAre(4, 1));
}

TEST(Review, ALossSeenOnlyAfterTheReplyIsStillTheMovers) {
  EXPECT_THAT(turning_points({line_of_length(3), evaluations_of({0, 0, -9, -9})}), ElementsAre(1, 2))
      << "and the reply may have been a good move";
}

TEST(Review, IgnoringAnObviousMoveIsATurningPointEvenWhenTheLeadHolds) {
  auto evaluations = evaluations_of({0, 0, 0});
  evaluations[1].suggestions = {Point::at(8, 8)};
  evaluations[1].confidence = 0.9F;
  EXPECT_THAT(turning_points({line_of_length(2), evaluations}), ElementsAre(2));
}

TEST(Review, OneOverlookedPointDoesNotTakeEveryTurningPoint) {
  const auto evaluations = evaluations_of({9, -9, 9, -9, 9, -12, 9, -9, 9}, Point::at(8, 8));
  EXPECT_THAT(turning_points({line_of_length(8), evaluations}), ElementsAre(1, 5, 2, 6, 3, 4));
}

TEST(Review, APlainFaultIsATurningPointThoughTheNetworkSeesNoLoss) {
  const auto turning_points_of = [](const char* moves) {
    Position game(Size::square(9));
    play_all(game, moves);
    return turning_points({Line(game), evaluations_of(std::vector<float>(game.move_count() + 1))});
  };
  EXPECT_THAT(turning_points_of("A2 E5 B1 E6 B2 E7 A1"), ElementsAre(7)) << "it fills an eye";
  EXPECT_THAT(turning_points_of("A2 E5 B1 E6 B2 E7 C1"), ElementsAre());
  EXPECT_THAT(turning_points_of("A2 E5 B1 E6 B2 E7 pass"), ElementsAre());
}

TEST(Review, ACostlyPassIsATurningPointThoughItsPointWasOverlookedBefore) {
  Position game(Size::square(9));
  play_all(game, "A9 A1 B9 B1 C9 C1 D9 D1 pass");
  const auto evaluations = evaluations_of({9, -9, 9, -9, 9, -9, 9, -9, 9, 3}, Point::at(4, 4));
  EXPECT_THAT(turning_points({Line(game), evaluations}), ::testing::Contains(9));
}

TEST(Review, ALongSeesawLeavesRoomForOtherMistakes) {
  std::vector<float> leads{0, -2};
  for (int n = 2; n <= 60; ++n) leads.push_back(n % 2 == 0 ? 12 : -12);
  const std::vector<int> numbers = turning_points({line_of_length(60), evaluations_of(leads)});
  EXPECT_EQ(numbers.size(), 11);
  EXPECT_TRUE(std::ranges::contains(numbers, 1));
}

TEST(Review, MoreMovesAreSearchedOnlyWhenTooFewMomentsHaveACause) {
  // Every other move of each side loses 3 points.
  std::vector<float> leads;
  for (int n = 0; n <= 80; ++n) leads.push_back(n % 4 == 0 ? 0 : -3);
  const Line line = line_of_length(80);
  const auto evaluations = evaluations_of(leads);
  const EvaluatedGame game{line, evaluations};
  const std::vector<int> first = turning_points(game);
  ASSERT_EQ(first.size(), 2 * kTurningPointsPerSide);
  const auto analysed = [](const std::vector<int>& numbers, Cause cause) {
    std::vector<MoveAnalysis> analyses;
    for (const int number : numbers) analyses.insert(analyses.end(), mistake(number, 3, {.cause = cause}));
    return analyses;
  };
  EXPECT_THAT(turning_points(game, analysed(first, Cause::PlayedSmall)), ElementsAre());

  std::vector<MoveAnalysis> some_explained = analysed(first, Cause::Unknown);
  for (MoveAnalysis& it : std::span(some_explained).first(4)) it.finding.cause = Cause::PlayedSmall;
  EXPECT_THAT(turning_points(game, some_explained), ElementsAre()) << "so many mistakes have taken long";
  for (MoveAnalysis& it : std::span(some_explained).subspan(8)) it.points_lost = 0;
  EXPECT_FALSE(turning_points(game, some_explained).empty());

  std::vector<MoveAnalysis> analyses = analysed(first, Cause::Unknown);
  EXPECT_THAT(turning_points(game, std::span(analyses).subspan(1)), ElementsAre(first.front()));
  const std::vector<int> second = turning_points(game, analyses);
  ASSERT_EQ(first.size() + second.size(), 40);
  // A review that was stopped goes on with the round, whatever that has found so far.
  std::ranges::copy(analysed(second, Cause::PlayedSmall), std::back_inserter(analyses));
  EXPECT_THAT(turning_points(game, std::span(analyses).first(39)), ElementsAre(second.back()));
  EXPECT_THAT(turning_points(game, analyses), ElementsAre());
}

TEST(Review, MomentsAreEachSidesThreeCostliestInPlayingOrder) {
  EXPECT_THAT(moment_numbers({mistake(7, 9), mistake(1, 3), mistake(3, 4), mistake(5, 5), mistake(2, 2),
                              mistake(4, 1), mistake(6, 2)}),
              ElementsAre(2, 3, 5, 6, 7));
}

TEST(Review, ARepeatedMistakeIsShownWhereItBegan) {
  const Finding atari{.cause = Cause::LeftInAtari, .stones = {Point::at(4, 4)}};
  EXPECT_THAT(moment_numbers({mistake(3, 9, atari), mistake(1, 8, atari), mistake(5, 3)}), ElementsAre(1, 5));
  EXPECT_THAT(moment_numbers({mistake(3, 9, atari), mistake(1, 5, atari)}), ElementsAre(3));
}

TEST(Review, AFaultOfTheMoveItselfIsNoRepeatOfOverlookingTheBetterMove) {
  std::vector analyses{mistake(1, 10), mistake(3, 9, {.cause = Cause::MissedAttack})};
  analyses[1].best = analyses[0].best;
  EXPECT_THAT(moment_numbers(analyses), ElementsAre(1));
  analyses[1].finding.cause = Cause::SelfAtari;
  EXPECT_THAT(moment_numbers(analyses), ElementsAre(1, 3));
}

TEST(Review, ACauseThatWasReadOutComesBeforeASomewhatCostlierEstimate) {
  std::vector analyses{mistake(1, 9), mistake(3, 8), mistake(5, 7),
                       mistake(7, 5), mistake(2, 2), mistake(4, 2)};
  EXPECT_THAT(moment_numbers(analyses), ElementsAre(1, 2, 3, 4, 5));
  analyses[3].finding.cause = Cause::RanInLadder;
  EXPECT_THAT(moment_numbers(analyses), ElementsAre(1, 2, 3, 4, 7));
}

TEST(Review, ARepeatedMistakeIsShownWhereItHasACause) {
  std::vector analyses{mistake(1, 10, {}), mistake(3, 9)};
  analyses[1].best = analyses[0].best;
  EXPECT_THAT(moment_numbers(analyses), ElementsAre(3));
  analyses[1].points_lost = 5;
  EXPECT_THAT(moment_numbers(analyses), ElementsAre(1, 3)) << "and where it cost far more";
}

TEST(Review, AMoveThatTheNetworkThoughtOfGivesWay) {
  std::vector analyses{mistake(1, 9), mistake(3, 6), mistake(5, 5),
                       mistake(7, 4), mistake(2, 2), mistake(4, 2)};
  EXPECT_THAT(moment_numbers(analyses), ElementsAre(1, 2, 3, 4, 5));
  analyses[1].played.point = Size::square(9).point_at(2);
  EXPECT_THAT(moment_numbers(analyses), ElementsAre(1, 2, 4, 5, 7));
}

TEST(Review, ALossThatIsNotFirmOnlyMakesUpTheNumberUnlessItIsTheCostliest) {
  std::vector analyses{mistake(1, 9), mistake(3, 8), mistake(5, 7),
                       mistake(2, 6), mistake(4, 5), mistake(6, 4)};
  EXPECT_THAT(moment_numbers(analyses), ElementsAre(1, 2, 3, 4, 5, 6));
  for (const int i : {0, 1, 4}) analyses[i].firmness = 0.9F;
  EXPECT_THAT(moment_numbers(analyses), ElementsAre(1, 2, 3, 4, 5, 6)) << "the better moves are obvious";
  for (MoveAnalysis& analysis : analyses) analysis.best_prior = 0.3F;
  EXPECT_THAT(moment_numbers(analyses), ElementsAre(1, 2, 3, 5, 6));
}

TEST(Review, APartialReasonOnlyMakesUpTheNumberUnlessItWasReadOut) {
  std::vector analyses{mistake(1, 9), mistake(3, 8), mistake(5, 7),
                       mistake(2, 6), mistake(4, 5), mistake(6, 4)};
  analyses[1].untold = 0.5F;
  EXPECT_THAT(moment_numbers(analyses), ElementsAre(1, 2, 4, 5, 6));
  analyses[1].finding.cause = Cause::RanInLadder;
  EXPECT_THAT(moment_numbers(analyses), ElementsAre(1, 2, 3, 4, 5, 6));
}

TEST(Review, ARepeatedMistakeIsNotShownWhereItsReasonIsPartial) {
  std::vector analyses{mistake(1, 9), mistake(3, 10)};
  analyses[1].best = analyses[0].best;
  EXPECT_THAT(moment_numbers(analyses), ElementsAre(1));
  analyses[0].untold = 0.5F;
  EXPECT_THAT(moment_numbers(analyses), ElementsAre(3));
}

TEST(Review, AnyMistakeWithACauseMakesUpTheNumberBeforeOneWithout) {
  EXPECT_THAT(moment_numbers({mistake(1, 30), mistake(3, 9), mistake(5, 8), mistake(2, 30),
                              mistake(4, 29, {}), mistake(7, 3)}),
              ElementsAre(1, 2, 3, 5, 7));
}

TEST(Review, ALossThatIsLostInTheWaveringComesLastEvenWithACause) {
  std::vector analyses{mistake(1, 30), mistake(3, 9),     mistake(5, 8),
                       mistake(2, 30), mistake(4, 3, {}), mistake(6, 5)};
  analyses.back().best_prior = 0.3F;
  analyses.back().firmness = 0.5F;
  EXPECT_THAT(moment_numbers(analyses), ElementsAre(1, 2, 3, 5, 6));
  analyses.back().firmness = 0.2F;
  EXPECT_THAT(moment_numbers(analyses), ElementsAre(1, 2, 3, 4, 5));
}

TEST(Review, AnAnalysisFromPastTheEndOfTheGameDoesNoHarm) {
  EXPECT_THAT(moment_numbers({mistake(1, 9), mistake(14, 5)}), ElementsAre(1, 14));
}

TEST(Loss, IsTheSmallerSearchsAndOtherEstimatesOnlyLowerIt) {
  EXPECT_FLOAT_EQ((Loss{12, 10, 30, 30}.points()), 10);
  EXPECT_FLOAT_EQ((Loss{10, 12, 5, 10}.points()), 8.5);
  EXPECT_FLOAT_EQ((Loss{10, 12, -9, -9}.points()), 5);
  EXPECT_FLOAT_EQ((Loss{10, -2, 10, 10}.points()), 0);
  EXPECT_TRUE((Loss{10, 12, 10, 10}.all_agree()));
  EXPECT_FALSE((Loss{10, 12, 10, 1}.all_agree()));
  EXPECT_FALSE((Loss{10, 35, 10, 10}.is_credible()));
}

TEST(Loss, IsTheLargerNetworksWhereThereIsOne) {
  EXPECT_FLOAT_EQ((Loss{4, 10, 10, 10, 0, 0, true}.points()), 10);
  EXPECT_FLOAT_EQ((Loss{10, 4, 10, 10, 0, 0, true}.points()), 4);
}

TEST(Loss, IsFirmOnlyIfItLastsWhenPlayedOut) {
  EXPECT_FLOAT_EQ((Loss{.wavering = 4, .played_out = 9}.firmness_of(9)), 1);
  EXPECT_FLOAT_EQ((Loss{.wavering = 4, .played_out = 9}.firmness_of(3)), 0.5);
  EXPECT_FLOAT_EQ((Loss{.wavering = 4, .played_out = 3}.firmness_of(9)), 0.5);
  EXPECT_FLOAT_EQ((Loss{.wavering = 4, .played_out = -3}.firmness_of(9)), 0);
}

TEST(Loss, ThatShowsOnlyInTheSearchesIsNotCredible) {
  EXPECT_TRUE((Loss{15, 12, 14, 2}.is_credible()));
  EXPECT_FALSE((Loss{15, 12, 14, 0}.is_credible()));
}

TEST(Review, TheCostliestIsAMomentWithNoReasonButLesserOnesOnlyMakeUpTheNumber) {
  EXPECT_THAT(moment_numbers({mistake(1, 20, {}), mistake(3, 12, {}), mistake(5, 5), mistake(7, 4),
                              mistake(2, 3), mistake(4, 3)}),
              ElementsAre(1, 2, 4, 5, 7));
  EXPECT_THAT(moment_numbers({mistake(1, 9, {}), mistake(3, 8, {}), mistake(5, 7, {}), mistake(2, 9, {}),
                              mistake(4, 8, {}), mistake(6, 6, {})}),
              ElementsAre(1, 2, 3, 4, 5));
}

TEST(Review, MistakesAfterTheGameWasDecidedGiveWay) {
  const std::vector analyses{mistake(1, 4),  mistake(3, 5), mistake(5, 6),
                             mistake(9, 12), mistake(2, 2), mistake(4, 2)};
  std::vector<float> leads{0, 0, 0, 0, 0, -40, -40, -40, -40, -52, -52, -52, -52};
  EXPECT_THAT(moment_numbers(analyses, leads), ElementsAre(1, 2, 3, 4, 5));
  leads.back() = -5;
  EXPECT_THAT(moment_numbers(analyses, leads), ElementsAre(2, 3, 4, 5, 9))
      << "a lead that was lost decided nothing";
}

TEST(Review, AMoveThatOnlyAStrongPlayerWouldFindIsShownOnlyToOne) {
  std::vector analyses{mistake(1, 4), mistake(3, 5), mistake(2, 2),
                       mistake(4, 2), mistake(5, 6), mistake(7, 8)};
  analyses.back().best_prior = 0.01F;
  const std::vector<float> even(13);
  EXPECT_THAT(moment_numbers(analyses, even, {.black = kyu(25)}), ElementsAre(1, 2, 3, 4, 5));
  EXPECT_THAT(moment_numbers(analyses, even, {.black = dan(1)}), ElementsAre(2, 3, 4, 5, 7));
}

TEST(Review, PraisesEachSidesBestFindThatWasNotObvious) {
  const auto good = [](int number, float ahead, float prior) {
    MoveAnalysis analysis = mistake(number, 0);
    analysis.played.point = analysis.best;
    analysis.points_ahead = ahead;
    analysis.best_prior = prior;
    return analysis;
  };
  const auto praised = choose_good_moves(
      std::vector{good(1, 30, 0.95F), good(3, 4, 0.2F), good(5, 6, 0.2F), good(2, 1, 0.1F)});
  ASSERT_EQ(praised.size(), 1);
  EXPECT_EQ(praised[0].move_number, 5);
}

TEST(Review, TheGraphDoesNotSawButKeepsTheStepOfAMoment) {
  const std::vector<MoveAnalysis> moments{{.move_number = 4, .black_lead_before = 1, .black_lead_after = 21}};
  EXPECT_THAT(lead_graph({line_of_length(7), evaluations_of({2, -2, 2, -2, 22, 18, 22, 18})}, moments),
              ElementsAre(0, 0, 0, 1, 21, 20, 20, 20));
}

TEST(Review, GradesEveryMoveAndASearchOverrulesTheQuickPass) {
  const Line line = line_of_length(5);
  auto evaluations = evaluations_of({0, -3, -2, -4, 0, -9}, Point::at(8, 8));
  evaluations[0].suggestions = {line.move(1).point};
  const auto grades = [&](const std::vector<MoveAnalysis>& analyses) {
    std::vector<Grade> all;
    for (const GradedMove& move : grade_moves({line, evaluations}, analyses)) all.push_back(move.grade);
    return all;
  };
  EXPECT_THAT(grades({}),
              ElementsAre(Grade::Best, Grade::Good, Grade::Inaccuracy, Grade::Mistake, Grade::Blunder));
  EXPECT_EQ(grades({mistake(5, 1)}).back(), Grade::Good);
}

TEST(Rank, IsReadAsRecordsWriteIt) {
  for (const char* text : {"12k", "12 kyu", "12K?", "12级", "12級", "12급", "12-kyu"})
    EXPECT_EQ(parse_rank(text), kyu(12)) << text;
  for (const char* text : {"3d", "3 dan", "3d*", "3段", "3단"}) EXPECT_EQ(parse_rank(text), dan(3)) << text;
  EXPECT_EQ(parse_rank("1p"), dan(9));
  for (const char* text : {"", "?", "-", "1850", "0k", "k"})
    EXPECT_EQ(parse_rank(text), std::nullopt) << text;
}

TEST(Review, MovesThatPlaceAHandicapAreNotGraded) {
  Position game(Size::square(9));
  play_all(game, "C3 pass G7 pass C7 E5 pass");
  const auto every_move_loses = evaluations_of({9, -9, 9, -9, 9, -9, 9, -9});
  EXPECT_THAT(turning_points({Line(game), every_move_loses}), ElementsAre(7, 6));
}

TEST(ParsedGame, ParsesAgainOnlyWhenTheTextChanges) {
  ParsedGame game;
  const auto first = game.main_line("(;SZ[9];B[ee])");
  EXPECT_EQ(game.main_line("(;SZ[9];B[ee])"), first);
  EXPECT_EQ(game.main_line("(;SZ[9];B[ee];W[cc])")->move_count(), 2);
  EXPECT_EQ(game.main_line("not a record"), nullptr);
  EXPECT_EQ(game.main_line("(;SZ[9];B[ee])")->move_count(), 1);
}

}  // namespace
}  // namespace ponnuki::testing
