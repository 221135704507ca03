#include "coach/ending_step.h"

#include "judge/judge_fixture.h"

namespace ponnuki::testing {
namespace {

using EndingSteps = EitherWay;
INSTANTIATE_TEST_SUITE_P(Network, EndingSteps, ::testing::Bool());

TEST_P(EndingSteps, LeadFromAnOpenBoardToThePass) {
  Position opening(Size::square(7), 0);
  play_all(opening, "D4 C2");
  EXPECT_EQ(ending_step(opening, network(), 1).stage, EndingStage::Build);

  // The judge would give Black the whole board.
  Position small(Size::square(5), 0);
  play_all(small, "C3 B3 C4 B4 C2 pass");
  EXPECT_EQ(ending_step(small, network(), 1).stage, EndingStage::Build);

  const Position with_neutral = position_of(R"(
      . . . X . O .
      . . . X X O .
      . . . X O O O
      X X X X O . O
      . X . X O O O)");
  const EndingStep neutral = ending_step(with_neutral, network(), 1);
  EXPECT_EQ(neutral.stage, EndingStage::TakeNeutral);
  EXPECT_EQ(names(with_neutral, neutral.points), "E5");

  const Position finished = position_of(kStrayStone);
  const EndingStep last = ending_step(finished, network(), 1);
  EXPECT_EQ(last.stage, EndingStage::Pass);
  EXPECT_EQ(names(finished, last.points), "B5");
}

}  // namespace
}  // namespace ponnuki::testing
