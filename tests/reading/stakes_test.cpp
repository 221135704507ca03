#include "reading/solver/stakes.h"

#include <gtest/gtest.h>

#include "support/corner.h"

namespace ponnuki::testing {
namespace {

struct BestAnswer {
  FightResult result;
  std::string best_move;

  bool operator==(const BestAnswer&) const = default;
};

std::ostream& operator<<(std::ostream& out, const BestAnswer& answer) {
  return out << static_cast<int>(answer.result) << " " << answer.best_move;
}

BestAnswer answer_to(const Corner& corner, Colour to_move, const std::string& marked = "") {
  Solver solver;
  Allowance allowance(200'000);
  const SolvedPosition solved =
      solve_position({corner.grid(), to_move, 0}, corner.points(marked), solver, allowance);
  EXPECT_TRUE(solved.proven);
  std::vector<Point> best = solved.solution.moves;
  if (!best.empty()) best.resize(1);
  return {solved.result, corner.names_of(best)};
}

TEST(Stakes, FindsTheGroupInEveryOrientationAndColour) {
  const Grid drawn = grid_of(". . . O X\nO O O O X\nX X X X X");
  for (int variant = 0; variant < 16; ++variant) {
    const auto turned = [&](Point point) {
      const int x = (variant & 1) != 0 ? 18 - point.x() : point.x();
      const int y = (variant & 2) != 0 ? 18 - point.y() : point.y();
      return (variant & 4) != 0 ? Point::at(y, x) : Point::at(x, y);
    };
    const Colour attacker = variant < 8 ? Colour::Black : Colour::White;
    Grid grid(Size::square(19));
    for (const Point stone : drawn.all(Cell::Black)) grid.set(turned(stone), stone_of(attacker));
    for (const Point stone : drawn.all(Cell::White)) grid.set(turned(stone), stone_of(opponent(attacker)));
    for (const Colour mover : {attacker, opponent(attacker)}) {
      Solver solver;
      Allowance allowance(10'000);
      const SolvedPosition solved = solve_position({grid, mover, 0}, {}, solver, allowance);
      EXPECT_EQ(solved.result, mover == attacker ? FightResult::Kills : FightResult::Lives);
      EXPECT_EQ(solved.solution.moves, std::vector{turned(at(drawn, "B3"))});
    }
  }
}

TEST(Stakes, PassesOverALargerGroupThatIsSettled) {
  const Corner two(R"(
      . . . O X X O . . . . O X
      O O O O X X O O O O O O X
      X X X X X X X X X X X X X)",
                   19);
  EXPECT_EQ(answer_to(two, Colour::Black), (BestAnswer{FightResult::Kills, "B3"}));
  EXPECT_EQ(answer_to(two, Colour::Black, "H2"), (BestAnswer{FightResult::Settled, ""}));
}

TEST(Stakes, ReadsStonesInTheOpenAsAChase) {
  const Corner atari(R"(
      . . . . . .
      . . X . . .
      . X O X . .
      . . . . . .
      . . . . . .
      . O . O . .)",
                     9);
  EXPECT_EQ(answer_to(atari, Colour::Black), (BestAnswer{FightResult::Captures, "C3"}));
  EXPECT_EQ(answer_to(atari, Colour::White).result, FightResult::Escapes);
}

TEST(Stakes, ReadsMarksOnTwoChainsAsAConnection) {
  const Corner cut(R"(
      . . . . . . .
      . . . X . . .
      . . . X . . .
      . O O . O O .
      . . . X . . .
      . . . X . . .)");
  EXPECT_EQ(answer_to(cut, Colour::White, "C3 E3"), (BestAnswer{FightResult::Connects, "D3"}));
  EXPECT_EQ(answer_to(cut, Colour::Black, "C3 E3"), (BestAnswer{FightResult::Cuts, "D3"}));
}

TEST(Stakes, ClaimsNothingOnAnEmptyBoardOrWithoutNodes) {
  Solver solver;
  Allowance ample(10'000);
  EXPECT_FALSE(solve_position(Position(Size::square(9)), {}, solver, ample).problem);
  Allowance scant(3);
  const Corner six(". . . O X\n. . . O X\nO O O O X\nX X X X X");
  const SolvedPosition solved = solve_position({six.grid(), Colour::Black, 0}, {}, solver, scant);
  EXPECT_EQ(solved.result, FightResult::Unknown);
  EXPECT_FALSE(solved.proven);
}

}  // namespace
}  // namespace ponnuki::testing
