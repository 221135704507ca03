#include "coach/review.h"

#include <gmock/gmock.h>

#include "coach/parsed_game.h"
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

MoveAnalysis mistake(int number, float lost, Finding finding = {}) {
  return {.move_number = number,
          .played = {number % 2 == 1 ? Colour::Black : Colour::White, Point::pass()},
          .best = Size::square(9).point_at(number),
          .points_lost = lost,
          .finding = std::move(finding)};
}

std::vector<int> moment_numbers(const std::vector<MoveAnalysis>& analyses) {
  std::vector<int> numbers;
  for (const MoveAnalysis& moment : choose_moments(analyses))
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
  EXPECT_THAT(turning_points(line_of_length(5), evaluations_of({0, -4, -4, -4, 6, 5.5})), ElementsAre(4, 1));
}

TEST(Review, ALossSeenOnlyAfterTheReplyIsStillTheMovers) {
  EXPECT_THAT(turning_points(line_of_length(3), evaluations_of({0, 0, -9, -9})), ElementsAre(1));
}

TEST(Review, IgnoringAnObviousMoveIsATurningPointEvenWhenTheLeadHolds) {
  auto evaluations = evaluations_of({0, 0, 0});
  evaluations[1].suggestions = {Point::at(8, 8)};
  evaluations[1].confidence = 0.9F;
  EXPECT_THAT(turning_points(line_of_length(2), evaluations), ElementsAre(2));
}

TEST(Review, OneOverlookedPointDoesNotTakeEveryTurningPoint) {
  const auto evaluations = evaluations_of({9, -9, 9, -9, 9, -12, 9, -9, 9}, Point::at(8, 8));
  EXPECT_THAT(turning_points(line_of_length(8), evaluations), ElementsAre(1, 5, 2, 6));
}

TEST(Review, MomentsAreEachSidesThreeCostliestInPlayingOrder) {
  EXPECT_THAT(moment_numbers(
                  {mistake(7, 9), mistake(1, 3), mistake(3, 4), mistake(5, 5), mistake(2, 2), mistake(4, 1)}),
              ElementsAre(2, 3, 5, 7));
}

TEST(Review, ARepeatedMistakeIsShownWhereItBegan) {
  const Finding atari{.cause = Cause::LeftInAtari, .stones = {Point::at(4, 4)}};
  EXPECT_THAT(moment_numbers({mistake(3, 9, atari), mistake(1, 7, atari), mistake(5, 3)}), ElementsAre(1, 5));
}

TEST(Review, AnalysesCorrectTheGraph) {
  const std::vector<MoveAnalysis> analyses{
      {.move_number = 2, .black_lead_before = 10, .black_lead_after = 20}};
  EXPECT_THAT(lead_graph(line_of_length(3), evaluations_of({0, 1, 2, 3}), analyses),
              ElementsAre(0, 10, 20, 3));
}

TEST(Review, MovesThatPlaceAHandicapAreNotGraded) {
  Position game(Size::square(9));
  play_all(game, "C3 pass G7 pass C7 E5 pass");
  const auto every_move_loses = evaluations_of({9, -9, 9, -9, 9, -9, 9, -9});
  EXPECT_THAT(turning_points(Line(game), every_move_loses), ElementsAre(6, 7));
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
