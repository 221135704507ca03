#include "coach/loss.h"

#include <algorithm>
#include <cmath>
#include <valarray>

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
// A loss is firm from this many times the wavering.
constexpr float kFirmLoss = 1.5F;
// The positions in which a lead is watched, and how many of them a short search can be trusted to choose.
constexpr std::size_t kWatchedPositions = 6;
constexpr std::size_t kTrustedMoves = 3;

struct WatchedLead {
  // From the point of view of the side that made the move.
  float mean = 0;
  float deviation = 0;
};

// Each position is seen under another symmetry, since a network that is unsure changes its mind with that
// too.
WatchedLead watch_lead(const Continuation& after, Evaluator& network) {
  std::valarray<float> leads(kWatchedPositions);
  Position position = after.position;
  for (std::size_t n = 0; n < leads.size(); ++n) {
    const Evaluation seen = network.evaluate(
        {.position = &position, .symmetry = static_cast<int>(n), .pass_history = PassHistory::Hidden});
    leads[n] = position.to_move() == after.move.colour ? seen.lead : -seen.lead;
    const bool is_searched = n + 1 < std::min(kTrustedMoves, after.line.size());
    position = position.after(is_searched ? after.line[n + 1].point : favourite_move(seen, position.size()));
  }
  const float mean = leads.sum() / kWatchedPositions;
  leads -= mean;
  return {mean, std::sqrt((leads * leads).sum() / kWatchedPositions)};
}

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
  return less >= kLeastAgreement * more && at_a_glance >= kFaintestGlanceShare * less && points() >= wavering;
}

bool Loss::all_agree() const {
  const float least = std::min(first, second);
  return is_credible() && by_ownership >= kLeastOwnershipShare * least &&
         at_a_glance >= kLeastGlanceShare * least;
}

float Loss::firmness_of(float points_lost) const {
  const float lasting = std::max(0.0F, std::min(points_lost, played_out));
  return lasting >= kFirmLoss * wavering ? 1 : lasting / (kFirmLoss * wavering);
}

float lead_without_search(const Position& position, Evaluator& network) {
  return first_look(position, network).lead;
}

Loss estimate_loss(const SearchedTwice& moves) {
  const MoveComparison second = moves.second();
  float by_ownership = 0;
  for (const Point point : second.before.size().points()) by_ownership += second.ownership_lost({&point, 1});
  Evaluator& network = second.searcher.networks().stronger();
  const auto opponents_lead = [&](const Continuation& after) {
    return lead_without_search(after.position, network);
  };
  const WatchedLead after_played = watch_lead(second.played, network);
  const WatchedLead after_best = watch_lead(second.best, network);
  return {.first = moves.first().points_lost(),
          .second = second.points_lost(),
          .by_ownership = by_ownership,
          .at_a_glance = opponents_lead(second.played) - opponents_lead(second.best),
          .wavering = after_played.deviation + after_best.deviation,
          .played_out = after_best.mean - after_played.mean,
          .is_second_by_larger_network = second.searcher.networks().larger != nullptr};
}

}  // namespace ponnuki
