#include "net/outputs.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "net/symmetry.h"

namespace ponnuki {
namespace {

// KataGo trains the score outputs in units of 20 points.
constexpr float kPointsPerUnit = 20;

// A well-formed file can still hold weights that overflow, and a search must not meet NaN or infinity.
// A trained network stays far below this bound.
float bounded(float output) {
  return std::abs(output) < 1e6F ? output : 0;
}

float logistic(float logit) {
  return 1 / (1 + std::exp(-logit));
}

float softplus(float value) {
  return std::max(value, 0.0F) + std::log1p(std::exp(-std::abs(value)));
}

// Minus infinity marks an illegal move.
void apply_softmax(std::vector<float>& logits) {
  const float highest = std::ranges::max(logits);
  float total = 0;
  for (float& logit : logits) {
    logit = std::isinf(logit) ? Evaluation::kIllegal : std::exp(logit - highest);
    total += std::max(logit, 0.0F);
  }
  for (float& weight : logits) {
    if (weight > 0) weight /= total;
  }
}

// The network predicts the score of a game that has a result. One that has none counts as a draw.
void allow_for_no_result(Evaluation& evaluation, const NetworkOutputs& outputs) {
  std::vector<float> chances{bounded(outputs.value[0]), bounded(outputs.value[1]), bounded(outputs.value[2])};
  apply_softmax(chances);
  evaluation.no_result = chances[2];
  evaluation.win = chances[0] + evaluation.no_result / 2;
  const float decided = 1 - evaluation.no_result;
  evaluation.score_stdev =
      std::sqrt(decided * (evaluation.score_stdev * evaluation.score_stdev +
                           evaluation.no_result * evaluation.score_mean * evaluation.score_mean));
  evaluation.score_mean *= decided;
  evaluation.lead *= decided;
}

}  // namespace

Evaluation decode_outputs(const NetworkOutputs& outputs, const Query& query) {
  const Position& position = *query.position;
  const Size size = position.size();
  Evaluation evaluation;
  evaluation.policy.reserve(size.area() + 1);
  evaluation.ownership.reserve(size.area());
  for (const Point point : size.points()) {
    const int seen = size.offset(under_symmetry(point, query.symmetry, size));
    evaluation.policy.push_back(position.is_legal({position.to_move(), point})
                                    ? bounded(outputs.policy[seen])
                                    : -std::numeric_limits<float>::infinity());
    // This is tanh, at a third of the library's cost.
    evaluation.ownership.push_back(2 * logistic(2 * bounded(outputs.ownership[seen])) - 1);
  }
  evaluation.policy.push_back(bounded(outputs.pass));
  apply_softmax(evaluation.policy);
  evaluation.win = logistic(bounded(outputs.value[0] - outputs.value[1]));
  evaluation.score_mean = kPointsPerUnit * bounded(outputs.score[0]);
  evaluation.score_stdev = kPointsPerUnit * softplus(bounded(outputs.score[1]));
  evaluation.lead = kPointsPerUnit * bounded(outputs.score[2]);
  if (position.rules().ko == KoRule::Simple || position.rules().scoring == Scoring::Territory)
    allow_for_no_result(evaluation, outputs);
  return evaluation;
}

}  // namespace ponnuki
