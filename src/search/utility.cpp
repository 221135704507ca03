#include "search/utility.h"

#include <cmath>
#include <numbers>
#include <utility>

namespace ponnuki {
namespace {

// All are KataGo's defaults for the setting in brackets, and have not been tuned here.

// The weights of the two score terms beside winning (staticScoreUtilityFactor, dynamicScoreUtilityFactor).
constexpr float kStaticScoreWeight = 0.1F;
constexpr float kDynamicScoreWeight = 0.3F;
// The score, in board widths, at which each term reaches half its weight (the dynamic one is
// dynamicScoreCenterScale; the static one is fixed).
constexpr float kStaticScoreScale = 2;
constexpr float kDynamicScoreScale = 0.75F;
// The dynamic term's centre is this share of the expected score (1 - dynamicScoreCenterZeroWeight).
constexpr float kDynamicCentreShare = 0.8F;

// The mean of (2 / pi) * atan(S / scale) for a normal S, by five-point Gauss-Hermite quadrature.
float squashed_score(float mean, float stdev, float scale) {
  constexpr std::array<std::pair<float, float>, 5> kNodes{{{-2.85697F, 0.011257F},
                                                           {-1.35563F, 0.222076F},
                                                           {0, 0.533334F},
                                                           {1.35563F, 0.222076F},
                                                           {2.85697F, 0.011257F}}};
  float sum = 0;
  for (const auto& [deviations, weight] : kNodes)
    sum += weight * std::atan((mean + deviations * stdev) / scale);
  return sum * 2 * std::numbers::inv_pi_v<float>;
}

}  // namespace

Utility::Utility(Size size, float expected_score, float score_weight)
    : side_(std::sqrt(static_cast<float>(size.area()))),
      centre_(std::clamp(kDynamicCentreShare * expected_score, expected_score - kDynamicScoreScale * side_,
                         expected_score + kDynamicScoreScale * side_)),
      score_weight_(score_weight) {}

float Utility::of(const Outcome& outcome) const {
  const float static_term =
      squashed_score(outcome.score_mean, outcome.score_stdev, kStaticScoreScale * side_);
  const float dynamic_term =
      squashed_score(outcome.score_mean - centre_, outcome.score_stdev, kDynamicScoreScale * side_);
  return 2 * outcome.win - 1 +
         score_weight_ * (kStaticScoreWeight * static_term + kDynamicScoreWeight * dynamic_term);
}

}  // namespace ponnuki
