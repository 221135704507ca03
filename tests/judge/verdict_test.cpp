#include "judge/judge_fixture.h"
#include "rules/area.h"
#include "rules/random.h"

namespace ponnuki::testing {
namespace {

using Judge = EitherWay;
INSTANTIATE_TEST_SUITE_P(Network, Judge, ::testing::Bool());

TEST_P(Judge, ScoresAStrayStoneForTheOtherSide) {
  const Position position = position_of(kStrayStone);
  const Verdict verdict = verdict_on(position);
  EXPECT_EQ(names(position, verdict.stones(Life::Dead)), "B5");
  EXPECT_TRUE(verdict.is_sure());
  EXPECT_EQ(count_area(position.grid(), verdict.stones(Life::Dead)).black_lead(0.5), 6.5);
  EXPECT_EQ(group_at(verdict, at(position, "D4")).eyes.size(), 3);
}

TEST_P(Judge, NamesTheSharedLibertiesOfASeki) {
  const Position position = position_of(kSeki);
  const Verdict verdict = verdict_on(position);
  EXPECT_TRUE(verdict.is_sure());
  EXPECT_EQ(names(position, verdict.stones(Life::Seki)), "A4 B4 B5 C4 C5 D4 D5 E4 F4 F5");
  for (const char* stone : {"A4", "B5"})
    EXPECT_EQ(names(position, group_at(verdict, at(position, stone)).shared_liberties), "A5 E5");
}

TEST_P(Judge, TellsAKillingShapeFromASeki) {
  const Position position = position_of(kNakade);
  const Verdict verdict = verdict_on(position);
  EXPECT_TRUE(verdict.is_sure());
  EXPECT_EQ(names(position, verdict.stones(Life::Dead)), "A4 B4 C4 D4 E4 E5");
  EXPECT_TRUE(verdict.stones(Life::Seki).empty());
}

TEST_P(Judge, CallsBentFourInTheCornerDead) {
  const Position position = under("japanese", position_of(R"(
    X X . O X . X .
    X O O O X X X X
    . O X X X . . .
    O O X . X X X X
    X X X X X O O O
    O O O O O O . O
    . O . O . O O O)"));
  const GroupVerdict bent_four = group_at(verdict_on(position), at(position, "B6"));
  EXPECT_EQ(bent_four.life, Life::Dead);
}

TEST_P(Judge, MarksWhatIsProven) {
  const Position position = position_of(R"(
      . O X . X O . O
      X X X X X O O O
      . . . . . O . O)");
  const Verdict verdict = verdict_on(position);
  const GroupVerdict inside = group_at(verdict, at(position, "B3"));
  EXPECT_EQ(inside.life, Life::Dead);
  EXPECT_TRUE(inside.proven);
  const GroupVerdict black = group_at(verdict, at(position, "A2"));
  EXPECT_TRUE(black.proven);
  ASSERT_EQ(black.eyes.size(), 2);
  EXPECT_EQ(names(position, black.eyes[0]) + ", " + names(position, black.eyes[1]), "A3 B3, D3");
}

TEST_P(Judge, IsUnsureWhenTheNextMoveDecides) {
  const Position position = position_of(R"(
      . . . O X . X
      O O O O X X X
      X X X X X . X
      X O O O O X X
      O O . O . O X)");
  const Verdict verdict = verdict_on(position);
  EXPECT_TRUE(group_at(verdict, at(position, "A4")).unsettled);
  EXPECT_FALSE(verdict.is_sure());
}

TEST_P(Judge, FindsTheGapInABorder) {
  const Position position = position_of(R"(
      . . . X O . . O .
      . . . X O . O . O
      . . . X O . . O .
      . . X X O . . . .
      . . X . O . . O .
      . . X X O . . . .
      . . . X O . . O .
      . . . X O . . . .
      . . . . O . . . .)");
  EXPECT_EQ(names(position, verdict_on(position).open_borders), "D1");
}

TEST_P(Judge, IgnoresTheDameBetweenClosedBorders) {
  const Position position = position_of(R"(
      . X . X . O . O .
      X X X X . O O O O
      . . . X . O . . .
      . . . X X O . . .)");
  const Verdict verdict = verdict_on(position);
  EXPECT_TRUE(verdict.is_sure());
  EXPECT_TRUE(verdict.stones(Life::Seki).empty());
}

TEST_P(Judge, HasNothingToSayOfAnEmptyBoard) {
  for (const Size size : {Size{2, 2}, Size{9, 4}}) {
    const Verdict verdict = verdict_on(Position(size));
    EXPECT_TRUE(verdict.groups.empty());
    EXPECT_TRUE(verdict.is_sure());
  }
}

TEST_P(Judge, IsTheSameWithColoursSwappedAndTheBoardTurned) {
  for (const std::string& diagram : {kSeki, kNakade}) {
    const Grid grid = grid_of(diagram);
    const auto turned = [&](Point point) { return Point::at(grid.size().height - 1 - point.y(), point.x()); };
    Grid other({grid.size().height, grid.size().width});
    for (const Point point : grid.points()) {
      if (is_stone(grid[point])) other.set(turned(point), stone_of(opponent(colour_of(grid[point]))));
    }
    const Verdict before = verdict_on({grid, Colour::Black, 7.5});
    const Verdict after = verdict_on({other, Colour::Black, 7.5});
    for (const Life life : {Life::Dead, Life::Seki}) {
      std::vector<Point> stones = before.stones(life);
      std::ranges::transform(stones, stones.begin(), turned);
      EXPECT_EQ(names(other, stones), names(other, after.stones(life)));
    }
  }
}

TEST(JudgeOnAnyBoard, PutsEveryStoneInOneGroupAndEveryGapOnAnEmptyPoint) {
  Random random(5);
  for (int game = 0; game < 8; ++game) {
    Position position(Size{2 + random.below(6), 2 + random.below(6)});
    for (int moves = random.below(2 * position.size().area()); moves > 0; --moves) {
      const auto legal = position.legal_points(position.to_move());
      const Point point = legal.empty() ? Point::pass() : legal[random.below(static_cast<int>(legal.size()))];
      position.play({position.to_move(), point}).value();
    }
    const Verdict verdict = judge(position, nullptr, game);
    Grid rebuilt(position.size());
    for (const GroupVerdict& group : verdict.groups) {
      EXPECT_FALSE(group.proven && group.unsettled);
      for (const Point stone : group.stones) {
        EXPECT_EQ(rebuilt[stone], Cell::Empty);
        rebuilt.set(stone, stone_of(group.colour));
      }
    }
    EXPECT_TRUE(rebuilt == position.grid());
    for (const Point gap : verdict.open_borders) EXPECT_EQ(rebuilt[gap], Cell::Empty);
  }
}

}  // namespace
}  // namespace ponnuki::testing
