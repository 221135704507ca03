#include "search/guided_node.h"

#include <algorithm>
#include <cmath>

namespace ponnuki {
namespace {

// Values with a name in brackets are KataGo's defaults for that setting.

// How cpuct grows with the logarithm of a node's visits (cpuctExplorationLog, cpuctExplorationBase).
constexpr double kCpuctLog = 0.45;
constexpr double kCpuctBase = 500;
// A node whose utility varies more than usual explores more. These are the usual standard deviation, how many
// visits that guess is worth, and the share of cpuct that scales (cpuctUtilityStdevPrior,
// cpuctUtilityStdevPriorWeight, cpuctUtilityStdevScale).
constexpr double kUsualUtilityStdev = 0.4;
constexpr double kUsualStdevWeight = 2;
constexpr double kCpuctStdevScale = 0.85;
// A node's error weighs in its bucket as this power of its visits (subtreeValueBiasWeightExponent).
constexpr float kBiasWeightPower = 0.85F;
// The utility that a visit still waiting for the network is assumed to lose. It spreads the threads over
// different leaves. By judgement.
constexpr double kVirtualLoss = 0.6;
// No move is held to its share of the visits before the node has had this many. By judgement.
constexpr int kVisitsBeforeSharing = 20;

// A certain result is taken as one in a thousand from it.
float logit(float chance) {
  chance = std::clamp(chance, 0.001F, 0.999F);
  return std::log(chance / (1 - chance));
}

}  // namespace

void GuidedNode::Means::add(const Means& other, float share) {
  utility += share * other.utility;
  utility_squared += share * other.utility_squared;
  win += share * other.win;
  lead += share * other.lead;
  score_stdev += share * other.score_stdev;
  no_result += share * other.no_result;
}

double GuidedNode::utility_stdev(double prior_stdev, double prior_weight) const {
  const double variance = std::max(0.0F, means.utility_squared - means.utility * means.utility);
  return std::sqrt((visits * variance + prior_weight * prior_stdev * prior_stdev) /
                   (visits - 1 + prior_weight));
}

GuidedNode::Edge& GuidedNode::select(const SearchParameters& parameters, bool is_root, float most_share) {
  double visited_policy = 0;
  int tries = 0;
  for (const Edge& edge : edges) {
    if (edge.visits + edge.in_flight == 0) continue;
    visited_policy += edge.prior;
    tries += edge.visits + edge.in_flight;
  }
  const double spread = utility_stdev(kUsualUtilityStdev, kUsualStdevWeight) / kUsualUtilityStdev;
  const double cpuct = (parameters.cpuct + kCpuctLog * std::log((tries + kCpuctBase) / kCpuctBase)) *
                       (1 + kCpuctStdevScale * (spread - 1));
  // The 0.01 lets the priors order the moves of a node that has no visits yet.
  const double exploration = cpuct * std::sqrt(tries + 0.01);
  // The more of the policy has been visited, the more the search's mean replaces the network's own utility.
  const double search_weight = std::min(1.0, visited_policy * visited_policy);
  const int side = sign_of(to_move);
  const double fpu_value =
      side * (search_weight * means.utility + (1 - search_weight) * own_utility) -
      (is_root ? parameters.root_fpu_reduction : parameters.fpu_reduction) * std::sqrt(visited_policy);

  // Some move is always left, as long as the shares add up to more than the whole.
  const bool is_sharing = tries > kVisitsBeforeSharing && most_share * static_cast<float>(edges.size()) > 1;
  const double most_visits = is_sharing ? double{most_share} * tries : tries;
  Edge* best = nullptr;
  double best_value = 0;
  for (Edge& edge : edges) {
    const int taken = edge.visits + edge.in_flight;
    if (taken > most_visits) continue;
    double value = edge.visits == 0 ? fpu_value : side * edge.child->means.utility;
    value += exploration * edge.prior / (1 + taken);
    if (edge.in_flight > 0) value -= kVirtualLoss * edge.in_flight / taken;
    if (best == nullptr || value > best_value) {
      best = &edge;
      best_value = value;
    }
    // The later moves are untried too, and less likely. A root may have kept any of its moves' visits.
    if (taken == 0 && !is_root) break;
  }
  return *best;
}

Outcome GuidedNode::steadied(Outcome evaluation, const Edge& edge, const SearchParameters& parameters) const {
  if (parameters.parent_share == 0 && parameters.prior_weight == 0) return evaluation;
  const float by_prior = static_cast<float>(sign_of(to_move)) * parameters.prior_weight *
                         std::log(std::max(edge.prior, 1e-9F) / edges.front().prior);
  const float by_value = std::lerp(logit(evaluation.win), logit(outcome.win), parameters.parent_share);
  evaluation.win = 1 / (1 + std::exp(-by_value - by_prior));
  evaluation.score_mean = std::lerp(evaluation.score_mean, outcome.score_mean, parameters.parent_share);
  return evaluation;
}

void GuidedNode::update(const SearchParameters& parameters) {
  Means below;
  float weights = 0;
  float visits_below = 0;
  for (const Edge& edge : edges) {
    if (edge.visits == 0) continue;
    const float weight = std::pow(static_cast<float>(edge.visits), parameters.child_weight_power);
    below.add(edge.child->means, weight);
    weights += weight;
    visits_below += static_cast<float>(edge.visits);
  }
  if (weights > 0)
    bias.observe(below.utility / weights - own_utility, std::pow(visits_below, kBiasWeightPower));
  // A finished game is not the network's guess.
  const float utility = edges.empty() ? own_utility : own_utility + parameters.value_bias * bias.mean();
  const float own_share = parameters.own_weight / (parameters.own_weight + visits_below);
  means = {};
  means.add({utility, utility * utility, outcome.win, outcome.lead, outcome.score_stdev, outcome.no_result},
            own_share);
  if (weights > 0) means.add(below, (1 - own_share) / weights);
}

}  // namespace ponnuki
