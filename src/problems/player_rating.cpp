#include "problems/player_rating.h"

#include <algorithm>
#include <cmath>
#include <tuple>
#include <vector>

namespace ponnuki {
namespace {

// That of the easiest problems. A newcomer starts here, and a fall below it would only discourage them.
constexpr double kLowestRating = 400;
// Elo's K at first: a club player who misses nothing crosses the whole scale in about fifteen problems.
constexpr double kFirstStep = 400;
// And at the least: the rating still follows a player who improves.
constexpr double kLeastStep = 48;
// On Elo's curve, a lead of this much wins seven times in ten.
constexpr int kComfortableLead = 150;
// The next problem is drawn from this many of the nearest, so that no two players meet the same run.
constexpr std::size_t kShortList = 24;
// Unless they are this much further off than the very nearest, as in a small theme.
constexpr int kShortListWidth = 100;

std::vector<const ListedProblem*> sorted_by(std::span<const ListedProblem> problems, auto key) {
  std::vector<const ListedProblem*> sorted;
  for (const ListedProblem& problem : problems) sorted.push_back(&problem);
  std::ranges::stable_sort(sorted, {}, key);
  return sorted;
}

}  // namespace

std::vector<int> player_ratings(std::span<const FirstTry> tries) {
  std::vector<int> ratings{static_cast<int>(kLowestRating)};
  double rating = kLowestRating;
  int reversals = 0;
  double last_surprise = 0;
  for (const auto& [problem_rating, outcome] : tries) {
    const double expected = 1 / (1 + std::pow(10, (problem_rating - rating) / 400));
    const double surprise = static_cast<int>(outcome) / 2.0 - expected;
    // The step shrinks only when the rating turns round (Kesten's rule): a run means that it is still far
    // off.
    if (surprise * last_surprise < 0) ++reversals;
    last_surprise = surprise;
    rating = std::max(kLowestRating, rating + std::max(kLeastStep, kFirstStep / (1 + reversals)) * surprise);
    ratings.push_back(static_cast<int>(std::lround(rating)));
  }
  return ratings;
}

const ListedProblem* suitable_problem(std::span<const ListedProblem> candidates, int rating,
                                      std::optional<Theme> last_theme, Random& random) {
  if (candidates.empty()) return nullptr;
  const auto distance = [&](const ListedProblem* problem) {
    return std::abs(problem->rating - (rating - kComfortableLead));
  };
  // Problems of one rating may be many, so chance orders them.
  const std::uint64_t salt = random.next();
  auto nearest = sorted_by(candidates, [&](const ListedProblem* problem) {
    return std::pair(distance(problem), scramble(salt + (problem - candidates.data())));
  });
  nearest.resize(std::min(nearest.size(), kShortList));
  const int furthest = distance(nearest.front()) + kShortListWidth;
  std::erase_if(nearest, [&](const ListedProblem* problem) { return distance(problem) > furthest; });
  const auto repeats_theme = [&](const ListedProblem* problem) { return problem->theme == last_theme; };
  if (!std::ranges::all_of(nearest, repeats_theme)) std::erase_if(nearest, repeats_theme);
  return nearest[random.below(static_cast<int>(nearest.size()))];
}

const ListedProblem* problem_of_the_day(std::span<const ListedProblem> all, int day) {
  if (all.empty()) return nullptr;
  const auto by_rating =
      sorted_by(all, [](const ListedProblem* problem) { return std::tie(problem->rating, problem->id); });
  // The middle half. Each draws a lot, so that adding problems seldom changes a day's winner.
  const std::size_t quarter = all.size() / 4;
  return std::ranges::min(std::span(by_rating).subspan(quarter, all.size() - 2 * quarter), {},
                          [&](const ListedProblem* problem) {
                            std::uint64_t lot = scramble(day);
                            for (const char letter : problem->id) lot = scramble(lot + letter);
                            return lot;
                          });
}

}  // namespace ponnuki
