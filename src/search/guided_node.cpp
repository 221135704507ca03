#include "search/guided_node.h"

#include <algorithm>
#include <cmath>

namespace ponnuki {
namespace {

using NodeTotals = GuidedNode::Totals;

// Selection, first-play urgency and the lower bound follow KataGo's defaults.
constexpr double kUsualUtilityStdev = 0.4;
constexpr double kBoundStandardErrors = 5;
constexpr double kVisitShareToOverrule = 0.15;
constexpr std::size_t kLongestLine = 20;

// Pulled towards `prior_stdev` while visits are few.
double utility_stdev(const NodeTotals& totals, double prior_stdev, double prior_weight) {
  const double scatter =
      std::max(0.0, totals.utility_squared - totals.utility * totals.utility / totals.visits);
  return std::sqrt((scatter + prior_weight * prior_stdev * prior_stdev) / (totals.visits - 1 + prior_weight));
}

Candidate candidate_of(const GuidedNode::Edge& edge) {
  const NodeTotals& totals = edge.child->totals;
  const double doubt = utility_stdev(totals, 1, 1.0 / totals.visits) / std::sqrt(totals.visits);
  Candidate candidate{.point = edge.point,
                      .visits = totals.visits,
                      .prior = edge.prior,
                      .win = totals.mean(totals.win),
                      .lead = totals.mean(totals.lead),
                      .score_stdev = totals.mean(totals.score_stdev),
                      .utility = totals.mean(totals.utility),
                      .line = {edge.point}};
  candidate.utility_lcb = candidate.utility - static_cast<float>(kBoundStandardErrors * doubt);
  for (const GuidedNode* node = edge.child.get();
       !node->edges.empty() && candidate.line.size() < kLongestLine;) {
    const auto& next = *std::ranges::max_element(node->edges, {}, &GuidedNode::Edge::visits);
    if (next.visits() == 0) break;
    candidate.line.push_back(next.point);
    node = next.child.get();
  }
  return candidate;
}

}  // namespace

void GuidedNode::Totals::add(const Prospect& result, float its_utility, int times) {
  const double weight = times;
  add({times, weight * its_utility, weight * its_utility * its_utility, weight * result.win,
       weight * result.lead, weight * result.score_stdev});
}

void GuidedNode::Totals::add(const Totals& other) {
  visits += other.visits;
  utility += other.utility;
  utility_squared += other.utility_squared;
  win += other.win;
  lead += other.lead;
  score_stdev += other.score_stdev;
}

GuidedNode::Edge& GuidedNode::select(int side, bool is_root) {
  double explored = 0;
  int visits = 0;
  for (const Edge& edge : edges) {
    if (!edge.child) continue;
    explored += edge.prior;
    visits += edge.child->totals.visits + edge.child->in_flight;
  }
  const double volatility = 0.15 + 0.85 * utility_stdev(totals, kUsualUtilityStdev, 2) / kUsualUtilityStdev;
  const double curiosity =
      (1 + 0.45 * std::log((visits + 500) / 500.0)) * volatility * std::sqrt(visits + 0.01);
  const double trust = std::min(1.0, explored * explored);
  const double untried_value = side * (trust * totals.mean(totals.utility) + (1 - trust) * own_utility) -
                               (is_root ? 0.1 : 0.2) * std::sqrt(explored);

  const auto appeal = [&](const Edge& edge) {
    if (!edge.child) return untried_value + curiosity * edge.prior;
    // Descents in flight count as poor results, which spreads the threads over different leaves.
    const NodeTotals& seen = edge.child->totals;
    const int tries = seen.visits + edge.child->in_flight;
    const double value = seen.visits == 0 ? untried_value : side * seen.mean(seen.utility);
    return value - 0.6 * edge.child->in_flight / tries + curiosity * edge.prior / (1 + tries);
  };
  return *std::ranges::max_element(edges, {}, appeal);
}

void GuidedNode::reweigh(const Utility& utility, bool flip) {
  if (flip) prospect = prospect.for_opponent();
  own_utility = utility.of(prospect);
  const int own_visits = edges.empty() ? totals.visits : 1;
  totals = {};
  totals.add(prospect, own_utility, own_visits);
  for (const Edge& edge : edges) {
    if (!edge.child) continue;
    edge.child->reweigh(utility, flip);
    totals.add(edge.child->totals);
  }
}

std::vector<Candidate> GuidedNode::candidates() const {
  std::vector<Candidate> found;
  for (const Edge& edge : edges) {
    if (edge.visits() > 0) found.push_back(candidate_of(edge));
  }
  if (found.empty()) {
    const Edge& first = edges.front();
    return {{first.point,
             0,
             first.prior,
             prospect.win,
             prospect.lead,
             prospect.score_stdev,
             own_utility,
             own_utility,
             {first.point}}};
  }
  std::ranges::sort(found, std::greater(),
                    [](const Candidate& one) { return std::pair(one.visits, one.utility); });
  const double enough = std::max(2.0, kVisitShareToOverrule * found.front().visits);
  auto surest = found.begin();
  for (auto other = found.begin(); other != found.end() && other->visits >= enough; ++other) {
    if (other->utility_lcb > surest->utility_lcb) surest = other;
  }
  std::rotate(found.begin(), surest, surest + 1);
  return found;
}

}  // namespace ponnuki
