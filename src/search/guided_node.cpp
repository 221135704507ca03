#include "search/guided_node.h"

#include <algorithm>
#include <cmath>

namespace ponnuki {
namespace {

using NodeTotals = GuidedNode::Totals;

// Values with a name in brackets are KataGo's defaults for that setting, and have not been tuned here.

// How much PUCT explores (cpuctExploration), and how that grows with the logarithm of a node's visits
// (cpuctExplorationLog, cpuctExplorationBase).
constexpr double kCpuct = 1;
constexpr double kCpuctLog = 0.45;
constexpr double kCpuctBase = 500;
// A node whose utility varies more than usual explores more. These are the usual standard deviation, how many
// visits that guess is worth, and the share of cpuct that scales (cpuctUtilityStdevPrior,
// cpuctUtilityStdevPriorWeight, cpuctUtilityStdevScale).
constexpr double kUsualUtilityStdev = 0.4;
constexpr double kUsualStdevWeight = 2;
constexpr double kCpuctStdevScale = 0.85;
// First-play urgency (FPU): how much worse than its parent an unvisited move is assumed to be, at most
// (fpuReductionMax, rootFpuReductionMax).
constexpr double kFpuReduction = 0.2;
constexpr double kRootFpuReduction = 0.1;
// The utility that a visit still waiting for the network is assumed to lose. It spreads the threads over
// different leaves. By judgement.
constexpr double kVirtualLoss = 0.6;
// The move played is the one with the best lower confidence bound (LCB). These are how many standard errors
// below the mean that lies, and the share of the favourite's visits that a move needs to be considered
// (lcbStdevs, minVisitPropForLCB).
constexpr double kLcbStandardErrors = 5;
constexpr double kLeastVisitShareForLcb = 0.15;
// Where a reported line is cut off. By judgement.
constexpr std::size_t kLongestLine = 20;

// The standard deviation of a node's utility, pulled towards `prior_stdev` while visits are few.
double utility_stdev(const NodeTotals& totals, double prior_stdev, double prior_weight) {
  const double squared_deviations =
      std::max(0.0, totals.utility_squared - totals.utility * totals.utility / totals.visits);
  return std::sqrt((squared_deviations + prior_weight * prior_stdev * prior_stdev) /
                   (totals.visits - 1 + prior_weight));
}

Candidate candidate_of(const GuidedNode::Edge& edge) {
  const NodeTotals& totals = edge.child->totals;
  const double standard_error = utility_stdev(totals, 1, 1.0 / totals.visits) / std::sqrt(totals.visits);
  Candidate candidate{.point = edge.point,
                      .visits = totals.visits,
                      .prior = edge.prior,
                      .win = totals.mean(totals.win),
                      .lead = totals.mean(totals.lead),
                      .score_stdev = totals.mean(totals.score_stdev),
                      .no_result = totals.mean(totals.no_result),
                      .utility = totals.mean(totals.utility),
                      .line = {edge.point}};
  candidate.utility_lcb = candidate.utility - static_cast<float>(kLcbStandardErrors * standard_error);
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

void GuidedNode::Totals::add(const Outcome& result, float its_utility, int times) {
  const double weight = times;
  add({times, weight * its_utility, weight * its_utility * its_utility, weight * result.win,
       weight * result.lead, weight * result.score_stdev, weight * result.no_result});
}

void GuidedNode::Totals::add(const Totals& other) {
  visits += other.visits;
  utility += other.utility;
  utility_squared += other.utility_squared;
  win += other.win;
  lead += other.lead;
  score_stdev += other.score_stdev;
  no_result += other.no_result;
}

GuidedNode::Edge& GuidedNode::select(int side, bool is_root) {
  double visited_policy = 0;
  int visits = 0;
  for (const Edge& edge : edges) {
    if (!edge.child) continue;
    visited_policy += edge.prior;
    visits += edge.child->totals.visits + edge.child->in_flight;
  }
  const double stdev = utility_stdev(totals, kUsualUtilityStdev, kUsualStdevWeight);
  const double cpuct = (kCpuct + kCpuctLog * std::log((visits + kCpuctBase) / kCpuctBase)) *
                       (1 - kCpuctStdevScale + kCpuctStdevScale * stdev / kUsualUtilityStdev);
  // The 0.01 lets the priors order the moves of a node that has no visits yet.
  const double exploration = cpuct * std::sqrt(visits + 0.01);
  // The more of the policy has been visited, the more the search's mean replaces the network's own utility.
  const double search_weight = std::min(1.0, visited_policy * visited_policy);
  const double parent_utility =
      search_weight * totals.mean(totals.utility) + (1 - search_weight) * own_utility;
  const double fpu_value =
      side * parent_utility - (is_root ? kRootFpuReduction : kFpuReduction) * std::sqrt(visited_policy);

  const auto puct_value = [&](const Edge& edge) {
    if (!edge.child) return fpu_value + exploration * edge.prior;
    const NodeTotals& seen = edge.child->totals;
    const int tries = seen.visits + edge.child->in_flight;
    const double value = seen.visits == 0 ? fpu_value : side * seen.mean(seen.utility);
    return value - kVirtualLoss * edge.child->in_flight / tries + exploration * edge.prior / (1 + tries);
  };
  return *std::ranges::max_element(edges, {}, puct_value);
}

void GuidedNode::recompute_totals(const Utility& utility, bool flip) {
  if (flip) outcome = outcome.for_opponent();
  own_utility = utility.of(outcome);
  const int own_visits = edges.empty() ? totals.visits : 1;
  totals = {};
  totals.add(outcome, own_utility, own_visits);
  for (const Edge& edge : edges) {
    if (!edge.child) continue;
    edge.child->recompute_totals(utility, flip);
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
             outcome.win,
             outcome.lead,
             outcome.score_stdev,
             outcome.no_result,
             own_utility,
             own_utility,
             {first.point}}};
  }
  std::ranges::sort(found, std::greater(),
                    [](const Candidate& one) { return std::pair(one.visits, one.utility); });
  const double enough = std::max(2.0, kLeastVisitShareForLcb * found.front().visits);
  auto best_lcb = found.begin();
  for (auto other = found.begin(); other != found.end() && other->visits >= enough; ++other) {
    if (other->utility_lcb > best_lcb->utility_lcb) best_lcb = other;
  }
  std::rotate(found.begin(), best_lcb, best_lcb + 1);
  return found;
}

}  // namespace ponnuki
