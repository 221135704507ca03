#include "reading/solver/solver.h"

#include <gtest/gtest.h>

#include "support/corner.h"

namespace ponnuki::testing {
namespace {

Corner straight_three() {
  return Corner(R"(
      . . . O X
      O O O O X
      X X X X X)");
}

TEST(Solver, StraightThreeIsDecidedAtItsMiddle) {
  EXPECT_EQ(straight_three().black_attacks("A2"), "success B3");
  EXPECT_EQ(straight_three().white_defends("A2"), "success B3");
}

TEST(Solver, StraightFourLivesAndSquareFourDies) {
  const Corner straight("X O . . . . O X\nX O O O O O O X\nX X X X X X X X");
  EXPECT_EQ(straight.black_attacks("B2"), "failure");
  EXPECT_EQ(straight.white_defends("B2"), "success");
  const Corner square(". . O X\n. . O X\nO O O X\nX X X X");
  EXPECT_EQ(square.white_defends("A2"), "failure");
  EXPECT_EQ(square.black_attacks("A2"), "success");
}

TEST(Solver, BulkyFiveHasOneVitalPoint) {
  const Corner five(R"(
      X O . . . O X
      X O . . O O X
      X O O O O X X
      X X X X X X .)");
  EXPECT_EQ(five.black_attacks("B2"), "success D4");
}

TEST(Solver, RabbitySixHasOneVitalPoint) {
  const Corner six(R"(
      X O . . O O X
      X O . . . O X
      X O O . O O X
      X X O O O X X
      . X X X X X .)");
  EXPECT_EQ(six.black_attacks("C2"), "success D4");
}

TEST(Solver, BentFourInTheCornerIsDead) {
  const Corner bent(R"(
      X X . O X
      X O O O X
      . O X X X
      O O X . .
      X X X . .)");
  EXPECT_EQ(bent.white_defends("B3"), "failure");
}

TEST(Solver, TheLGroupIsDead) {
  const Corner l_group(R"(
      . . . . . .
      . . O X . .
      . . O X . .
      . O O X . .
      . X X X . .
      . . . . . .
      . X . . . .)");
  EXPECT_EQ(l_group.white_defends("C5"), "failure");
}

TEST(Solver, RectangularSixInTheCornerDependsOnItsOutsideLiberties) {
  EXPECT_EQ(Corner(". . . O X\n. . . O X\nO O O O X\nX X X X X").black_attacks("A2"), "success B3");
  EXPECT_EQ(Corner(". . . O . X\n. . . O X X\nO O O O X .\nX X X X X .").black_attacks("A2"), "ko B4");
  EXPECT_EQ(Corner(". . . O . X\n. . . O . X\nO O O O X X\nX X X X X .").black_attacks("A2"), "failure");
}

TEST(Solver, TellsSekiFromLife) {
  const Corner seki("X O . X . X . O X\nX O O O O O O O X\nX X X X X X X X X");
  EXPECT_EQ(seki.black_attacks("B2"), "seki E3");
  EXPECT_EQ(seki.reply(Stake::Life, "B2", Colour::Black, "E3").reason, Reason::Seki);
}

TEST(Solver, CapturesInALadderUnlessItIsBroken) {
  const std::string start = R"(
      . . . . . . . . .
      . . X . . . . . .
      . X O . . . . . .
      . X . . . . . . .
      . . . . . . . . .
      . . . . . . . . .
      . . . . . . . . .)";
  const Corner works(start + "\n. . . . . . . . .", 9);
  EXPECT_EQ(works.reply(Stake::Capture, "C6", Colour::Black, "D6").achievement, Achievement::Failure);
  const Corner broken(start + "\n. . . . . . . O .", 9);
  EXPECT_EQ(broken.reply(Stake::Capture, "C6", Colour::Black, "D6").achievement, Achievement::Success);
}

TEST(Solver, CapturesBySnapback) {
  const Corner snapback(R"(
      . X O . . O O O .
      . X O O O X X O .
      . X X X X X . . .)");
  EXPECT_EQ(snapback.solve(Stake::Capture, "C3", Colour::Black), "success E3");
}

TEST(Solver, ConnectsAndCuts) {
  const Corner cut(R"(
      . . . . . . .
      . . . X . . .
      . . . X . . .
      . O O . O O .
      . . . X . . .
      . . . X . . .)");
  EXPECT_EQ(cut.solve(Stake::Connection, "C3 E3", Colour::White), "success D3");
  EXPECT_EQ(cut.solve(Stake::Connection, "C3 E3", Colour::Black), "success D3");
}

TEST(Solver, RepliesToAnyMoveAndSaysWhyPlayCanStop) {
  const Reply refutation = straight_three().reply(Stake::Life, "A2", Colour::Black, "A3");
  EXPECT_EQ(refutation.achievement, Achievement::Success);
  EXPECT_EQ(refutation.move, straight_three().points("B3").front());
  EXPECT_EQ(straight_three().reply(Stake::Life, "A2", Colour::Black, "A3 B3").reason, Reason::TwoEyes);
  EXPECT_EQ(straight_three().reply(Stake::Life, "A2", Colour::Black, "B3").reason, Reason::OneEye);
  const Corner false_eye(". O . O X\nO O O X X\nX X X X .");
  EXPECT_EQ(false_eye.reply(Stake::Life, "A2", Colour::White, "").reason, Reason::FalseEye);
}

TEST(Solver, SaysSoWhenItsAllowanceRunsOut) {
  const Corner six(". . . O X\n. . . O X\nO O O O X\nX X X X X");
  Allowance allowance(3);
  const Solution solution = Solver().solve(six.problem(Stake::Life, "A2", Colour::Black), {}, allowance);
  EXPECT_EQ(solution.achievement, Achievement::Unknown);
  EXPECT_EQ(solution.moves.size(), 1);
}

TEST(Solver, RefusesATargetThatIsNoStonesOfOneColour) {
  const Grid grid = grid_of(". X O .\n. . . .");
  EXPECT_FALSE(frame_life(grid, {}));
  EXPECT_FALSE(frame_capture(grid, {at(grid, "A1")}));
  EXPECT_FALSE(frame_connection(grid, {at(grid, "B2"), at(grid, "C2")}));
}

}  // namespace
}  // namespace ponnuki::testing
