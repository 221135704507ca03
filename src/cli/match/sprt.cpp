#include "cli/match/sprt.h"

#include <cmath>

namespace ponnuki {

void Sprt::add_pair(double points) {
  pairs_.at(std::lround(2 * points)) += 1;
}

// Under the likeliest distribution of pairs whose mean score fits `elo`, less a term that both hypotheses
// share. That distribution is the observed one divided by 1 + tilt * (score - mean), for the tilt that makes
// the likelihood below least.
double Sprt::log_likelihood(double elo) const {
  constexpr int kBisections = 60;
  const double mean = 1 / (1 + std::pow(10, -elo / 400));
  const auto sum = [&](auto term) {
    double total = 0;
    for (std::size_t halves = 0; halves < pairs_.size(); ++halves)
      total += pairs_[halves] * term(static_cast<double>(halves) / 4 - mean);
    return total;
  };
  double low = -1 / (1 - mean);
  double high = 1 / mean;
  for (int step = 0; step < kBisections; ++step) {
    const double tilt = (low + high) / 2;
    (sum([&](double excess) { return excess / (1 + tilt * excess); }) > 0 ? low : high) = tilt;
  }
  return -sum([&](double excess) { return std::log1p(low * excess); });
}

double Sprt::log_likelihood_ratio() const {
  return log_likelihood(upper_elo_) - log_likelihood(lower_elo_);
}

Sprt::Outcome Sprt::outcome() const {
  const double ratio = log_likelihood_ratio();
  return ratio >= bound() ? Outcome::Upper : ratio <= -bound() ? Outcome::Lower : Outcome::Undecided;
}

double Sprt::bound() {
  constexpr double kErrorRate = 0.05;
  return std::log((1 - kErrorRate) / kErrorRate);
}

}  // namespace ponnuki
