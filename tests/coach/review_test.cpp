#include "coach/review.h"

#include <gmock/gmock.h>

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
std::vector<Glance> glances_of(const std::vector<float>& leads, std::optional<Point> urgent = {}) {
  std::vector<Glance> glances(leads.size());
  for (int n = 0; n < std::ssize(leads); ++n) {
    glances[n] = {.black_lead = leads[n], .suggestions = {urgent.value_or(Size::square(9).point_at(n))}};
  }
  return glances;
}

Study mistake(int number, float lost, Finding finding = {}) {
  return {.move_number = number,
          .played = {number % 2 == 1 ? Colour::Black : Colour::White, Point::pass()},
          .best = Size::square(9).point_at(number),
          .points_lost = lost,
          .finding = std::move(finding)};
}

std::vector<int> moment_numbers(const std::vector<Study>& studies) {
  std::vector<int> numbers;
  for (const Study& moment : choose_moments(studies)) numbers.insert(numbers.end(), moment.move_number);
  return numbers;
}

TEST(Review, AGlanceIsFromBlacksSideWhoeverMoves) {
  CountingNetwork network;
  const Glance glance = glance_at(line_of_length(1), 1, network);
  EXPECT_EQ(glance.black_lead, 81 - 7.5);
  EXPECT_EQ(network.evaluations, 1);
}

TEST(Review, TurningPointsAreTheMoversLossesLargestFirst) {
  EXPECT_THAT(turning_points(line_of_length(5), glances_of({0, -4, -4, -4, 6, 5.5})), ElementsAre(4, 1));
}

TEST(Review, ALossSeenOnlyAfterTheReplyIsStillTheMovers) {
  EXPECT_THAT(turning_points(line_of_length(3), glances_of({0, 0, -9, -9})), ElementsAre(1));
}

TEST(Review, IgnoringAnObviousMoveIsATurningPointEvenWhenTheLeadHolds) {
  auto glances = glances_of({0, 0, 0});
  glances[1].suggestions = {Point::at(8, 8)};
  glances[1].confidence = 0.9F;
  EXPECT_THAT(turning_points(line_of_length(2), glances), ElementsAre(2));
}

TEST(Review, OneOverlookedPointDoesNotTakeEveryTurningPoint) {
  const auto glances = glances_of({9, -9, 9, -9, 9, -12, 9, -9, 9}, Point::at(8, 8));
  EXPECT_THAT(turning_points(line_of_length(8), glances), ElementsAre(1, 5, 2, 6));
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

TEST(Review, StudiesCorrectTheGraph) {
  const std::vector<Study> studies{{.move_number = 2, .black_lead_before = 10, .black_lead_after = 20}};
  EXPECT_THAT(lead_graph(glances_of({0, 1, 2, 3}), studies), ElementsAre(0, 10, 20, 3));
}

}  // namespace
}  // namespace ponnuki::testing
