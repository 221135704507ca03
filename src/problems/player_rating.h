#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "problems/theme.h"
#include "rules/random.h"

// How well a player solves problems, and which one to set next. docs/solving.md explains both.
namespace ponnuki {

enum class TryOutcome : std::uint8_t { Missed, Hinted, Solved };

// The first meeting with a problem. Later ones test memory, and say little about reading.
struct FirstTry {
  int problem_rating = 0;
  TryOutcome outcome = TryOutcome::Missed;
};

// On the problems' own scale: a player solves half of the problems that have their rating. `tries` are in the
// order in which they were made. It gives the rating before them, and after each.
std::vector<int> player_ratings(std::span<const FirstTry> tries);
inline int player_rating(std::span<const FirstTry> tries) {
  return player_ratings(tries).back();
}

struct ListedProblem {
  std::string id;
  Theme theme = Theme::Capture;
  int rating = 0;
};

// One that a player of `rating` should solve about seven times in ten. Where several would do, it is not of
// `last_theme`. Null if there are no candidates.
const ListedProblem* suitable_problem(std::span<const ListedProblem> candidates, int rating,
                                      std::optional<Theme> last_theme, Random& random);

// One of middling difficulty, which depends only on `day` and on the problems, in whatever order.
const ListedProblem* problem_of_the_day(std::span<const ListedProblem> all, int day);

}  // namespace ponnuki
