#include "judge/judge_fixture.h"
#include "reading/estimate.h"

namespace ponnuki::testing {
namespace {

using JudgesHelp = EitherWay;
INSTANTIATE_TEST_SUITE_P(Network, JudgesHelp, ::testing::Bool());

TEST_P(JudgesHelp, ShowsALegalCaptureThatItsOwnerResists) {
  for (const auto& [diagram, vertex] : {std::pair{kStrayStone, "B5"}, std::pair{kNakade, "A4"}}) {
    Position position = position_of(diagram);
    const Point stone = at(position, vertex);
    const auto line = show_capture(position, stone, network(), 1);
    ASSERT_FALSE(line.empty()) << vertex;
    Colour mover = Colour::White;
    for (const Move move : line) {
      EXPECT_EQ(move.colour, mover);
      ASSERT_TRUE(position.play(move));
      mover = opponent(mover);
    }
    EXPECT_EQ(position.grid()[stone], Cell::Empty);
    EXPECT_TRUE(std::ranges::any_of(
        line, [](Move move) { return move.colour == Colour::White && !move.point.is_pass(); }));
  }
}

TEST_P(JudgesHelp, ShowsNoCaptureOfWhatLivesOrIsNotThere) {
  const Position position = position_of(kSeki);
  for (const char* vertex : {"A4", "A5", "pass"})
    EXPECT_TRUE(show_capture(position, at(position, vertex), network(), 1).empty());
}

TEST_P(JudgesHelp, EstimatesForBlackWhoeverIsToMove) {
  for (const Colour mover : {Colour::Black, Colour::White}) {
    const Position position = position_of(kStrayStone, mover, 0.5);
    const Estimate found = estimate(position, network(), 1);
    EXPECT_NEAR(found.black_lead, 6.5, 2);
    EXPECT_GT(found.ownership.of(Colour::Black, at(position, "B5")), 0.5);
    EXPECT_EQ(found.ownership.of(Colour::Black, at(position, "C2")), 1);
  }
}

TEST_P(JudgesHelp, SaysHowMuchIsLeftToPlay) {
  const auto count_of = [&](const Grid& grid) {
    return judge_count({grid, Colour::Black, 0.5}, network(), 1);
  };
  const Grid finished = grid_of(kStrayStone);
  EXPECT_EQ(count_of(finished).black_lead, 6.5);
  EXPECT_EQ(count_of(finished).play_left, PlayLeft::Nothing);
  EXPECT_EQ(count_of(grid_of(kSeki)).play_left, PlayLeft::Nothing);
  EXPECT_EQ(count_of(finished.without({at(finished, "D1")})).play_left, PlayLeft::LastMoves);

  Grid opening(Size::square(9));
  EXPECT_EQ(count_of(opening).play_left, PlayLeft::OpenGround);
  // By the count alone, one stone has the whole board.
  opening.set(at(opening, "E5"), Cell::Black);
  EXPECT_EQ(count_of(opening).play_left, PlayLeft::OpenGround);
}

TEST_P(JudgesHelp, WarnsOfDeadStonesOnlyWhenTheyWouldCount) {
  const Position position = position_of(kStrayStone);
  const auto uncaptured = [&](const Position& before, Ending ending, const std::vector<Point>& contested) {
    return names(position, warn_before_pass(before, ending, contested, network(), 1).uncaptured);
  };
  EXPECT_EQ(uncaptured(position, Ending::MarkDead, {}), "");
  EXPECT_EQ(uncaptured(position, Ending::MarkDead, {at(position, "B5")}), "B5");
  EXPECT_EQ(uncaptured(position, Ending::AsItStands, {}), "B5");
  EXPECT_EQ(uncaptured(position_of(kStrayStone, Colour::White), Ending::AsItStands, {}), "");
}

TEST_P(JudgesHelp, WarnsOnlyTheSideWhoseBorderIsOpen) {
  const std::string gap = R"(
      . . . X O . .
      . X . X O . O
      X . X X O O .
      . X . X O . O
      . . . X O . .
      . . X X O . .
      . . . . O . .)";
  const auto gaps = [&](Colour passer) {
    const Position position = position_of(gap, passer);
    return names(position, warn_before_pass(position, Ending::MarkDead, {}, network(), 1).open_borders);
  };
  EXPECT_EQ(gaps(Colour::Black), "D1");
  EXPECT_EQ(gaps(Colour::White), "");
}

}  // namespace
}  // namespace ponnuki::testing
