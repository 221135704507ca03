#pragma once

#include <span>
#include <vector>

namespace ponnuki {

// One decision between options, each described by the same features.
struct Choice {
  std::vector<std::vector<double>> options;
  std::size_t chosen = 0;
};

// A win or a loss, as a choice between the features of a game and none.
Choice win_or_loss(std::vector<double> features, bool won);

struct LogitFit {
  std::vector<double> weights;
  std::vector<std::vector<double>> covariance;

  // The weighted sum of some features, and half the width of its 95% interval.
  double value(std::span<const double> features) const;
  double error(std::span<const double> features) const;
  double error(std::size_t weight) const;
};

// McFadden's conditional logit, by Newton's method: an option's odds grow as exp(weights · features).
LogitFit fit_logit(std::span<const Choice> choices);

}  // namespace ponnuki
