#include "cli/match/elo.h"

#include <cmath>

namespace ponnuki {
namespace {

double elo_of_share(double share) {
  return 400 * std::log10(share / (1 - share));
}

}  // namespace

Elo Elo::of_score(double points, int games) {
  constexpr double kZ = 1.96;  // Standard deviations either side, for a 95% interval.
  const double centre = (points + kZ * kZ / 2) / (games + kZ * kZ);
  const double reach = kZ * std::sqrt(points * (games - points) / games + kZ * kZ / 4) / (games + kZ * kZ);
  // A quarter point each way keeps the estimate of a clean sweep finite.
  return {elo_of_share((points + 0.25) / (games + 0.5)),
          points == 0 ? -HUGE_VAL : elo_of_share(centre - reach),
          points == games ? HUGE_VAL : elo_of_share(centre + reach)};
}

Elo Elo::operator+(const Elo& other) const {
  const double sum = difference + other.difference;
  return {sum, sum - std::hypot(difference - low, other.difference - other.low),
          sum + std::hypot(high - difference, other.high - other.difference)};
}

}  // namespace ponnuki
