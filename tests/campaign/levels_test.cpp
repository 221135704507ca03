#include "campaign/levels.h"

#include <gmock/gmock.h>

#include "bots/roster.h"
#include "campaign/progress.h"
#include "campaign/puzzle.h"
#include "support/diagram.h"

namespace ponnuki::testing {
namespace {

const Level& level(int number) {
  return levels()[number - 1];
}

TEST(Levels, AreNumberedFromOneToTen) {
  ASSERT_EQ(levels().size(), 10);
  for (int number = 1; number <= 10; ++number) EXPECT_EQ(find_level(number), &level(number));
  EXPECT_EQ(find_level(0), nullptr);
  EXPECT_EQ(find_level(11), nullptr);
}

TEST(Levels, StartWithThePlayerToMoveAndFullKomi) {
  for (const Level& each : levels()) {
    const Position start = each.start();
    EXPECT_EQ(start.to_move(), each.player) << each.number;
    EXPECT_EQ(start.komi(), 7.5);
    EXPECT_EQ(start.size(), Size::square(each.number < 7 ? 9 : 13));
  }
}

TEST(Levels, PutHandicapsOnTheFixedPoints) {
  const auto stones = [](int number) {
    const Grid grid = level(number).start().grid();
    return names(grid, grid.all(Cell::Black));
  };
  EXPECT_EQ(stones(5), "");
  EXPECT_EQ(stones(6), "C3 G7");
  EXPECT_EQ(stones(10), "D10 D4 G7 K10 K4");
}

TEST(Levels, NameBotsThatExist) {
  for (const Level& each : levels().subspan(2))
    EXPECT_THAT(bot_names(), ::testing::Contains(std::string(each.opponent)));
}

TEST(Puzzles, AreSolvedByD5AloneAndAMissLeavesTheBoard) {
  for (const Level& puzzle : levels().first(2)) {
    const Grid start = puzzle.start().grid();
    EXPECT_EQ(target_of(puzzle).stones.size(), puzzle.number);
    for (const Point point : start.points()) {
      const PuzzleAttempt attempt = attempt_puzzle(puzzle, point);
      const bool right = point == at(start, "D5");
      EXPECT_EQ(attempt.answer == PuzzleAnswer::Captures, right);
      EXPECT_EQ(attempt.position.grid() == start, !right);
      EXPECT_EQ(attempt.position.grid().all(Cell::Black).empty(), right);
    }
  }
}

TEST(Puzzles, NameTheKindOfMistake) {
  const auto answer = [](const std::string& vertex) {
    return attempt_puzzle(level(2), at(level(2).start(), vertex)).answer;
  };
  EXPECT_EQ(answer("pass"), PuzzleAnswer::Passes);
  EXPECT_EQ(answer("F5"), PuzzleAnswer::OnTheTarget);
  EXPECT_EQ(answer("G5"), PuzzleAnswer::OnOwnStone);
  EXPECT_EQ(answer("G6"), PuzzleAnswer::Diagonal);
  EXPECT_EQ(answer("C5"), PuzzleAnswer::BesideTheLiberty);
  EXPECT_EQ(answer("A1"), PuzzleAnswer::FarAway);
  EXPECT_EQ(target_of(level(2)).liberties_after_escape, 3);
}

TEST(LevelVerdict, NeedsTheWholeMargin) {
  using ::testing::FieldsAre;
  EXPECT_THAT(verdict_at_count(level(3), 1.5), FieldsAre(LevelResult::Cleared, 1.5, 0));
  EXPECT_THAT(verdict_at_count(level(3), 1), FieldsAre(LevelResult::Cleared, 1, 0));
  EXPECT_THAT(verdict_at_count(level(3), 0.5), FieldsAre(LevelResult::WonTooNarrowly, 0.5, 0.5));
  EXPECT_THAT(verdict_at_count(level(3), 0), FieldsAre(LevelResult::Drawn, 0, 1));
  EXPECT_THAT(verdict_at_count(level(3), -4.5), FieldsAre(LevelResult::Lost, -4.5, 5.5));
  EXPECT_THAT(verdict_at_count(level(10), -7.5), FieldsAre(LevelResult::Cleared, 7.5, 0));
  EXPECT_THAT(verdict_at_count(level(10), -6.5), FieldsAre(LevelResult::WonTooNarrowly, 6.5, 0.5));
  EXPECT_THAT(verdict_at_count(level(10), 7.5), FieldsAre(LevelResult::Lost, -7.5, 14.5));
}

TEST(Progress, OpensLevelsOneAtATime) {
  std::vector<Clear> clears;
  for (const Level& next : levels()) {
    EXPECT_EQ(next_level(clears), next.number);
    for (const Level& each : levels()) {
      const LevelState ahead = each.number == next.number ? LevelState::Available : LevelState::Locked;
      const LevelState expected = each.number < next.number ? LevelState::Cleared : ahead;
      EXPECT_EQ(state_of(each, clears, true), expected);
      EXPECT_EQ(state_of(each, clears, false), each.number >= 8 ? LevelState::Premium : expected);
    }
    clears.push_back({.level = next.number});
  }
  EXPECT_EQ(next_level(clears), std::nullopt);
}

TEST(Progress, KeepsTheBestMarginAndTheUnaidedMark) {
  EXPECT_EQ(best_of({3, 2.5, true}, {3, 9.5, false}), (Clear{3, 9.5, true}));
  EXPECT_EQ(best_of({3, 9.5, false}, {3, 2.5, false}), (Clear{3, 9.5, false}));
}

}  // namespace
}  // namespace ponnuki::testing
