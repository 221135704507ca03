#include "problems/player_rating.h"

#include <gtest/gtest.h>

#include <cmath>
#include <set>

namespace ponnuki::testing {
namespace {

// Ratings from 400 to 2000, of two themes.
std::vector<ListedProblem> graded_problems() {
  std::vector<ListedProblem> all;
  for (int rating = 400; rating <= 2000; rating += 4)
    all.push_back({std::to_string(rating), rating % 8 == 0 ? Theme::Live : Theme::Kill, rating});
  return all;
}

struct SolvingRun {
  int rating = 0;
  int solved = 0;
};

// A player of known strength solves each problem that is set, by Elo's odds.
SolvingRun solve_as(int strength, int count, Random& random) {
  const std::vector<ListedProblem> all = graded_problems();
  std::vector<FirstTry> tries;
  SolvingRun run;
  while (std::ssize(tries) < count) {
    const int rating = suitable_problem(all, player_rating(tries), std::nullopt, random)->rating;
    const bool solves = random.fraction() < 1 / (1 + std::pow(10, (rating - strength) / 400.0));
    tries.push_back({rating, solves ? TryOutcome::Solved : TryOutcome::Missed});
    run.solved += solves ? 1 : 0;
  }
  run.rating = player_rating(tries);
  return run;
}

TEST(PlayerRating, FindsAPlayersStrengthWithinThirtyProblems) {
  Random random(1);
  for (const int strength : {500, 1100, 1800}) {
    int error = 0;
    for (int run = 0; run < 10; ++run) error += std::abs(solve_as(strength, 30, random).rating - strength);
    EXPECT_LT(error / 10, 130) << strength;
  }
}

TEST(PlayerRating, SetsProblemsOfWhichSevenInTenAreSolved) {
  Random random(2);
  EXPECT_NEAR(solve_as(1100, 200, random).solved, 140, 12);
}

TEST(PlayerRating, CountsAHintAsHalf) {
  const FirstTry first{player_rating({}), TryOutcome::Solved};
  const int start = player_rating(std::array{first});
  const auto after = [&](TryOutcome outcome) {
    return player_rating(std::array{first, FirstTry{start, outcome}});
  };
  EXPECT_EQ(player_rating(std::array{FirstTry{first.problem_rating, TryOutcome::Missed}}), player_rating({}));
  EXPECT_LT(after(TryOutcome::Missed), start);
  EXPECT_EQ(after(TryOutcome::Hinted), start);
  EXPECT_GT(after(TryOutcome::Solved), start);
}

TEST(ProblemChoice, StartsANewcomerAtTheEasyEndAndChangesTheTheme) {
  const std::vector<ListedProblem> all = graded_problems();
  Random random(3);
  std::set<std::string> chosen;
  for (int draw = 0; draw < 30; ++draw) {
    const ListedProblem* problem = suitable_problem(all, player_rating({}), Theme::Kill, random);
    EXPECT_LE(problem->rating, 500);
    EXPECT_EQ(problem->theme, Theme::Live);
    chosen.insert(problem->id);
  }
  EXPECT_GT(chosen.size(), 5);
  EXPECT_EQ(suitable_problem({}, 400, std::nullopt, random), nullptr);
}

TEST(ProblemChoice, TheProblemOfTheDayDependsOnlyOnTheDay) {
  const std::vector<ListedProblem> all = graded_problems();
  const std::vector<ListedProblem> backwards(all.rbegin(), all.rend());
  std::set<std::string> chosen;
  for (int day = 20'000; day < 20'030; ++day) {
    const ListedProblem* problem = problem_of_the_day(all, day);
    EXPECT_EQ(problem->id, problem_of_the_day(backwards, day)->id);
    EXPECT_NEAR(problem->rating, 1200, 400);
    chosen.insert(problem->id);
  }
  EXPECT_GT(chosen.size(), 24);
}

}  // namespace
}  // namespace ponnuki::testing
