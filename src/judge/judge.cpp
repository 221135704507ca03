#include "judge/judge.h"

#include <algorithm>
#include <array>

#include "judge/borders.h"
#include "judge/fates.h"
#include "judge/groups.h"
#include "rules/life.h"
#include "search/survey.h"

namespace ponnuki {
namespace {

constexpr int kEstimatePlayouts = 400;

Estimate estimate_by_network(const Position& position, Evaluator& network) {
  const float weight = static_cast<float>(sign_of(position.to_move())) / kSymmetries;
  Estimate mean{std::vector<float>(position.size().area())};
  for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    const Evaluation result = network.evaluate({&position, symmetry, PassHistory::Hidden});
    mean.black_lead += weight * result.lead;
    for (std::size_t i = 0; i < mean.ownership.size(); ++i) mean.ownership[i] += weight * result.ownership[i];
  }
  return mean;
}

Estimate estimate_by_playouts(const Position& position, Random random) {
  Survey survey = survey_playouts(position.board(), position.to_move(), kEstimatePlayouts, random);
  const int median = survey.black_leads[survey.black_leads.size() / 2];
  return {std::move(survey.ownership), median - position.komi()};
}

}  // namespace

Verdict judge(const Position& position, Evaluator* network, std::uint64_t seed) {
  const Grid& grid = position.grid();
  Random random(seed);
  const Fates fates = decide_fates(grid, network, random);
  Verdict verdict{form_groups(grid, fates), {}};
  std::ranges::set_union(open_borders_of(Colour::Black, grid, fates, verdict.groups),
                         open_borders_of(Colour::White, grid, fates, verdict.groups),
                         std::back_inserter(verdict.open_borders));
  return verdict;
}

Estimate estimate(const Position& position, Evaluator* network, std::uint64_t seed) {
  Estimate found = network != nullptr ? estimate_by_network(position, *network)
                                      : estimate_by_playouts(position, Random(seed));
  const Grid safe = pass_alive_area(position.grid());
  for (const Point point : safe.points()) {
    float& share = found.ownership[safe.size().offset(point)];
    share = is_stone(safe[point]) ? static_cast<float>(sign_of(colour_of(safe[point])))
                                  : std::clamp(share, -1.F, 1.F);
  }
  return found;
}

PassWarning warn_before_pass(const Position& position, Ending ending, const std::vector<Point>& contested,
                             Evaluator* network, std::uint64_t seed) {
  const Grid& grid = position.grid();
  const Colour passer = position.to_move();
  Random random(seed);
  const Fates fates = decide_fates(grid, network, random);
  PassWarning warning{open_borders_of(passer, grid, fates, form_groups(grid, fates)), {}};
  for (const ChainFate& chain : fates.chains) {
    const bool would_count = ending == Ending::AsItStands ||
                             std::ranges::find_first_of(chain.stones, contested) != chain.stones.end();
    if (chain.dead && chain.colour != passer && would_count)
      warning.uncaptured.insert(warning.uncaptured.end(), chain.stones.begin(), chain.stones.end());
  }
  std::ranges::sort(warning.uncaptured);
  return warning;
}

}  // namespace ponnuki
