// The player's problem rating, and the choice of a problem from the index.

#include <limits>

#include "binding.h"
#include "problems/orientation.h"
#include "problems/player_rating.h"

namespace ponnuki {
namespace {

constexpr std::size_t kMostListed = 1'000'000;
constexpr std::size_t kLongestProblemId = 200;
constexpr int kHighestRating = 10'000;
constexpr auto kTryOutcomeCodes = std::to_array<std::string_view>({"missed", "hinted", "solved"});

std::vector<ListedProblem> read_listed(const JsonReader& in) {
  std::vector<ListedProblem> listed;
  for (const JsonReader& item : in.items(kMostListed)) {
    listed.push_back({item["id"].text(kLongestProblemId), item["theme"].choice<Theme>(kThemeNames),
                      item["rating"].integer(0, kHighestRating)});
  }
  return listed;
}

Json rate_tries(const JsonReader& in) {
  std::vector<FirstTry> tries;
  for (const JsonReader& item : in["tries"].items(kMostListed))
    tries.push_back(
        {item["rating"].integer(0, kHighestRating), item["outcome"].choice<TryOutcome>(kTryOutcomeCodes)});
  return player_ratings(tries);
}

Json choose_problem(const JsonReader& in) {
  const std::vector<ListedProblem> candidates = read_listed(in["candidates"]);
  std::optional<Theme> last_theme;
  if (in["lastTheme"].is_present()) last_theme = in["lastTheme"].choice<Theme>(kThemeNames);
  Random random(static_cast<std::uint64_t>(in["seed"].number(0, std::numeric_limits<std::uint32_t>::max())));
  const int rating = in["rating"].integer(0, std::numeric_limits<int>::max());
  const ListedProblem* chosen = suitable_problem(candidates, rating, last_theme, random);
  if (chosen == nullptr) return {};
  const int orientations = in["asBlack"].flag() ? kOrientationsAsBlack : kOrientations;
  return {{"id", chosen->id}, {"orientation", random.below(orientations)}};
}

Json daily_problem(const JsonReader& in) {
  const std::vector<ListedProblem> all = read_listed(in["all"]);
  const ListedProblem* chosen =
      problem_of_the_day(all, in["day"].integer(0, std::numeric_limits<int>::max()));
  return chosen != nullptr ? Json(chosen->id) : Json();
}

[[gnu::constructor]] void expose_choice_calls() {
  expose("rateTries", rate_tries);
  expose("chooseProblem", choose_problem);
  expose("dailyProblem", daily_problem);
}

}  // namespace
}  // namespace ponnuki
