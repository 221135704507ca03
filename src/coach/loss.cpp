#include "coach/loss.h"

#include <algorithm>

namespace ponnuki {
namespace {

// All fitted to the larger network's verdicts on real games: see docs/review.md.

// What the ownership and the glance count for, beside the leads.
constexpr float kOwnershipWeight = 0.3F;
constexpr float kGlanceWeight = 0.2F;
// The least share of the loss by the leads that each must show, and of one pair of searches' loss that the
// other must.
constexpr float kLeastOwnershipShare = 0.3F;
constexpr float kLeastGlanceShare = 0.3F;
constexpr float kLeastAgreement = 0.33F;
// A loss of which the glance shows less than this hangs on one line that the search found, and may misread.
constexpr float kFaintestGlanceShare = 0.1F;

}  // namespace

// The moves that are analysed are those that looked extreme, so any one estimate tends to be too large. Each
// of the others can therefore only lower it. But where the larger network sees more than the small one, it is
// right.
float Loss::points() const {
  const float by_leads = std::max(0.0F, is_second_by_larger_network ? second : std::min(first, second));
  const auto shortfall = [&](float estimate) { return by_leads - std::clamp(estimate, 0.0F, by_leads); };
  return by_leads - kOwnershipWeight * shortfall(by_ownership) - kGlanceWeight * shortfall(at_a_glance);
}

bool Loss::is_credible() const {
  const auto [less, more] = std::minmax(first, second);
  return less >= kLeastAgreement * more && at_a_glance >= kFaintestGlanceShare * less;
}

bool Loss::all_agree() const {
  const float least = std::min(first, second);
  return is_credible() && by_ownership >= kLeastOwnershipShare * least &&
         at_a_glance >= kLeastGlanceShare * least;
}

float lead_without_search(const Position& position, Evaluator& network) {
  return first_look(position, network).lead;
}

Loss estimate_loss(const SearchedTwice& moves) {
  const MoveComparison second = moves.second();
  float by_ownership = 0;
  for (const Point point : second.before.size().points()) by_ownership += second.ownership_lost({&point, 1});
  const auto opponents_lead = [&](const Continuation& after) {
    return lead_without_search(after.position, second.searcher.networks().stronger());
  };
  return {.first = moves.first().points_lost(),
          .second = second.points_lost(),
          .by_ownership = by_ownership,
          .at_a_glance = opponents_lead(second.played) - opponents_lead(second.best),
          .is_second_by_larger_network = second.searcher.networks().larger != nullptr};
}

}  // namespace ponnuki
