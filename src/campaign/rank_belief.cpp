#include "campaign/rank_belief.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ponnuki {
namespace {

// The chance of a result that says nothing of strength: a slip of the finger, or a game given up for
// dinner. By judgement. It keeps one such game from moving a rank far.
constexpr double kUpset = 0.01;

}  // namespace

RankBelief::RankBelief(double mean, double deviation) {
  for (std::size_t step = 0; step < kSteps; ++step) {
    const double distance = (rank_at(step) - mean) / deviation;
    chances_[step] = std::exp(-distance * distance / 2);
  }
  normalise();
}

void RankBelief::observe(double even_rank, double log_odds_per_rank, Performance performance) {
  for (std::size_t step = 0; step < kSteps; ++step) {
    const auto chance_above = [&](double level) {
      return 1 / (1 + std::exp(level + log_odds_per_rank * (even_rank - rank_at(step))));
    };
    chances_[step] *= kUpset + chance_above(performance.least) - chance_above(performance.most);
  }
  normalise();
}

// Diffusion, in rounds that each pass a share of every chance to its two neighbours.
void RankBelief::widen(double variance) {
  constexpr double kMostShare = 0.25;
  const double shares = variance / (2 * kStep * kStep);
  const int rounds = static_cast<int>(std::ceil(shares / kMostShare));
  for (int round = 0; round < rounds; ++round) {
    const auto before = chances_;
    for (std::size_t step = 1; step < kSteps; ++step) {
      const double flow = (before[step - 1] - before[step]) * shares / rounds;
      chances_[step - 1] -= flow;
      chances_[step] += flow;
    }
  }
}

double RankBelief::mean() const {
  double sum = 0;
  for (std::size_t step = 0; step < kSteps; ++step) sum += chances_[step] * rank_at(step);
  return sum;
}

double RankBelief::quantile(double chance) const {
  std::size_t step = 0;
  for (; step + 1 < kSteps && chances_[step] < chance; ++step) chance -= chances_[step];
  return rank_at(step);
}

void RankBelief::normalise() {
  const double total = std::accumulate(chances_.begin(), chances_.end(), 0.0);
  for (double& chance : chances_) chance /= total;
}

}  // namespace ponnuki
