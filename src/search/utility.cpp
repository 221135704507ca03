#include "search/utility.h"

#include <cmath>
#include <numbers>
#include <utility>

namespace ponnuki {
namespace {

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
      centre_(
          std::clamp(0.8F * expected_score, expected_score - 0.75F * side_, expected_score + 0.75F * side_)),
      score_weight_(score_weight) {}

float Utility::of(const Prospect& prospect) const {
  const float overall = squashed_score(prospect.score_mean, prospect.score_stdev, 2 * side_);
  const float nearby = squashed_score(prospect.score_mean - centre_, prospect.score_stdev, 0.75F * side_);
  return 2 * prospect.win - 1 + score_weight_ * (0.1F * overall + 0.3F * nearby);
}

}  // namespace ponnuki
