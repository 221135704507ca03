#include <gtest/gtest.h>

#include "exhaustive_search.h"
#include "reading/solver/solver.h"
#include "rules/random.h"
#include "support/diagram.h"

namespace ponnuki::testing {
namespace {

constexpr int kShapesCompared = 60;
// The points of a shape other than its target.
constexpr std::size_t kMostLoosePoints = 7;

// A white chain round a random space, in Black's wall, with some stones inside and some flaws.
std::optional<Problem> draw_shape(Random& random) {
  Grid grid(Size::square(7));
  for (const Point point : grid.points()) grid.set(point, Cell::Black);
  const auto any_of = [&](const std::vector<Point>& points) {
    return points[random.below(static_cast<int>(points.size()))];
  };
  std::vector<Point> zone{Point::at(random.below(3), random.below(2))};
  grid.set(zone.front(), Cell::Empty);
  for (int more = 2 + random.below(5); more > 0; --more) {
    zone.push_back(any_of(grid.adjacent(zone, Cell::Black)));
    grid.set(zone.back(), Cell::Empty);
  }
  const std::vector<Point> space = zone;
  for (const Point point : space) {
    for (const auto& ring : {point.neighbours(), point.diagonals()}) {
      for (const Point near : ring) {
        if (grid[near] != Cell::Black || random.percent(3)) continue;
        grid.set(near, random.percent(90) ? Cell::White : Cell::Empty);
        zone.push_back(near);
      }
    }
  }
  for (int liberties = random.below(3); liberties > 0; --liberties) {
    zone.push_back(any_of(grid.adjacent(zone, Cell::Black)));
    grid.set(zone.back(), Cell::Empty);
  }
  // Black stones that the shape has cut off are no part of the wall.
  const std::vector<Point> wall = grid.connected(Point::at(6, 6));
  if (grid[wall.front()] != Cell::Black || wall.size() + zone.size() != 49) return std::nullopt;
  for (const Point point : space) {
    if (random.percent(30)) grid.set(point, random.percent(70) ? Cell::Black : Cell::White);
  }

  const auto chains = grid.components(Cell::White);
  if (chains.empty() || !grid.smothered().empty()) return std::nullopt;
  const std::vector<Point> target = std::ranges::max(chains, {}, &std::vector<Point>::size);
  if (target.size() < 2 || zone.size() - target.size() > kMostLoosePoints) return std::nullopt;
  return Problem{.grid = grid,
                 .to_move = random.percent(50) ? Colour::Black : Colour::White,
                 .target = target,
                 .zone = zone};
}

std::string picture_of(const Problem& problem) {
  std::string text = problem.to_move == Colour::Black ? "Black to play\n" : "White to play\n";
  for (const Point point : problem.grid.points()) {
    text += "XO."[static_cast<int>(problem.grid[point])];
    text += point.x() == 6 ? '\n' : ' ';
  }
  return text;
}

// Gives the achievement, in which a seki counts as the defender's win.
Achievement expect_agreement(const Problem& problem) {
  SCOPED_TRACE(picture_of(problem));
  const bool is_black = problem.to_move == Colour::Black;
  const int threats = kKoThreats * sign_of(problem.to_move);
  const ExhaustiveSearch losing_kos(problem, -threats);
  Achievement expected = Achievement::Success;
  if (losing_kos.black_wins() != is_black)
    expected =
        ExhaustiveSearch(problem, threats).black_wins() == is_black ? Achievement::Ko : Achievement::Failure;

  Solver solver;
  Allowance allowance(1'000'000);
  const Solution solution = solver.solve(problem, {}, allowance);
  const Achievement of_seki = is_black ? Achievement::Failure : Achievement::Success;
  EXPECT_EQ(solution.achievement == Achievement::Seki ? of_seki : solution.achievement, expected);
  if (solution.achievement == Achievement::Success && !solution.settled) {
    EXPECT_TRUE(solution.has_every_move);
    // The exhaustive search cannot tell a white move that lives from one that makes seki.
    const std::vector<Point> winners = losing_kos.winning_moves();
    if (is_black) EXPECT_EQ(names(problem.grid, solution.moves), names(problem.grid, winners));
    for (const Point move : solution.moves) EXPECT_TRUE(std::ranges::contains(winners, move));
  }
  EXPECT_EQ(solver.attacker_wins_without_threats(problem, {}, allowance),
            ExhaustiveSearch(problem, 0).black_wins());
  return expected;
}

void expect_agreement_on_shapes(Stake stake) {
  Random random(static_cast<std::uint64_t>(stake));
  std::vector<Achievement> seen;
  while (seen.size() < kShapesCompared) {
    std::optional<Problem> problem = draw_shape(random);
    if (!problem) continue;
    problem->stake = stake;
    problem->escape_liberties =
        static_cast<int>(problem->grid.adjacent(problem->target, Cell::Empty).size()) + 1;
    seen.push_back(expect_agreement(*problem));
  }
  EXPECT_TRUE(std::ranges::contains(seen, Achievement::Failure));
  EXPECT_TRUE(std::ranges::contains(seen, Achievement::Success));
  if (stake == Stake::Life) EXPECT_TRUE(std::ranges::contains(seen, Achievement::Ko));
}

TEST(Solver, AgreesWithExhaustiveSearchOnLife) {
  expect_agreement_on_shapes(Stake::Life);
}

TEST(Solver, AgreesWithExhaustiveSearchOnCapture) {
  expect_agreement_on_shapes(Stake::Capture);
}

}  // namespace
}  // namespace ponnuki::testing
