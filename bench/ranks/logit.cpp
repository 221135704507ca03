#include "logit.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace ponnuki {
namespace {

using Matrix = std::vector<std::vector<double>>;

constexpr int kNewtonSteps = 40;
// A long step from far off can overshoot.
constexpr double kLongestStep = 0.5;
// A normal prior of this precision keeps the weights finite after a clean sweep.
constexpr double kRidge = 0.01;
constexpr double kDeviationsFor95 = 1.96;

double dot(std::span<const double> a, std::span<const double> b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

// Gauss-Jordan in place, which needs no pivoting for a positive definite matrix.
Matrix inverse(Matrix matrix) {
  for (std::size_t pivot = 0; pivot < matrix.size(); ++pivot) {
    const double scale = 1 / matrix[pivot][pivot];
    matrix[pivot][pivot] = 1;
    for (double& entry : matrix[pivot]) entry *= scale;
    for (std::size_t row = 0; row < matrix.size(); ++row) {
      if (row == pivot) continue;
      const double factor = matrix[row][pivot];
      matrix[row][pivot] = 0;
      for (std::size_t column = 0; column < matrix.size(); ++column)
        matrix[row][column] -= factor * matrix[pivot][column];
    }
  }
  return matrix;
}

void add_derivatives(const Choice& choice, std::span<const double> weights, std::vector<double>& gradient,
                     Matrix& information) {
  std::vector<double> odds;
  odds.reserve(choice.options.size());
  for (const auto& option : choice.options) odds.push_back(std::exp(dot(option, weights)));
  const double total = std::reduce(odds.begin(), odds.end());
  std::vector<double> mean(weights.size());
  for (std::size_t option = 0; option < odds.size(); ++option) {
    for (std::size_t i = 0; i < mean.size(); ++i) mean[i] += odds[option] / total * choice.options[option][i];
  }
  for (std::size_t i = 0; i < mean.size(); ++i) {
    gradient[i] += choice.options[choice.chosen][i] - mean[i];
    for (std::size_t option = 0; option < odds.size(); ++option) {
      const auto& features = choice.options[option];
      const double scaled = odds[option] / total * (features[i] - mean[i]);
      for (std::size_t j = 0; j < mean.size(); ++j) information[i][j] += scaled * (features[j] - mean[j]);
    }
  }
}

}  // namespace

Choice win_or_loss(std::vector<double> features, bool won) {
  std::vector<double> none(features.size());
  return {{std::move(features), std::move(none)}, won ? 0U : 1U};
}

double LogitFit::value(std::span<const double> features) const {
  return dot(weights, features);
}

double LogitFit::error(std::span<const double> features) const {
  double variance = 0;
  for (std::size_t i = 0; i < features.size(); ++i) variance += features[i] * dot(covariance[i], features);
  return kDeviationsFor95 * std::sqrt(variance);
}

double LogitFit::error(std::size_t weight) const {
  return kDeviationsFor95 * std::sqrt(covariance[weight][weight]);
}

LogitFit fit_logit(std::span<const Choice> choices) {
  const std::size_t count = choices.front().options.front().size();
  LogitFit fit{std::vector<double>(count)};
  for (int step = 0; step < kNewtonSteps; ++step) {
    std::vector<double> gradient(count);
    Matrix information(count, std::vector<double>(count));
    for (std::size_t i = 0; i < count; ++i) {
      gradient[i] = -kRidge * fit.weights[i];
      information[i][i] = kRidge;
    }
    for (const Choice& choice : choices) add_derivatives(choice, fit.weights, gradient, information);
    fit.covariance = inverse(std::move(information));
    double longest = kLongestStep;
    for (const auto& row : fit.covariance) longest = std::max(longest, std::abs(dot(row, gradient)));
    for (std::size_t i = 0; i < count; ++i)
      fit.weights[i] += dot(fit.covariance[i], gradient) * kLongestStep / longest;
  }
  return fit;
}

}  // namespace ponnuki
