#pragma once

namespace ponnuki {

// How a guided search spends its visits. The defaults are KataGo's for the setting in brackets, or else leave
// a method out.
struct SearchParameters {
  // How much PUCT explores (cpuctExploration).
  float cpuct = 1;
  // First-play urgency (FPU): how much worse than its parent an unvisited move is assumed to be, at most
  // (fpuReductionMax, rootFpuReductionMax).
  float fpu_reduction = 0.2F;
  float root_fpu_reduction = 0.1F;
  // Above 1, it flattens the policy.
  float policy_temperature = 1;
  // In a node's mean, the visits that the network's own evaluation is worth, and the power of their visits by
  // which the children divide the rest. Above 1, the moves that were tried and dropped count for less.
  float own_weight = 1;
  float child_weight_power = 1;
  // The share of its bucket's mean error by which an evaluation is corrected: see value_bias.h.
  float value_bias = 0;
  // An evaluation is moved this share of the way to its parent's, and the logit of its chance of winning by
  // the second times the logarithm of its move's prior. The three err in different ways.
  float parent_share = 0;
  float prior_weight = 0;
  // In choosing a move within a limit of visits, the most of them that one root move gets.
  float most_root_share = 1;
  // In choosing the move to play, the utility that the logarithm of its prior is worth.
  float prior_bonus = 0;
  // A search is decided when no other move can reach this share of the favourite's visits.
  float rival_visit_share = 1;
  bool shares_transpositions = false;
  bool prunes_symmetries = false;
};

// A move can be chosen only if it has this share of the favourite's visits (minVisitPropForLCB).
inline constexpr float kLeastVisitShareForLcb = 0.15F;

// For the bots of fixed strength and the coach, whose measurements were made with it.
inline constexpr SearchParameters kPlainSearch;

// For analysis, and the coach's second opinion. docs/performance.md says how the values were found.
inline constexpr SearchParameters kTunedSearch{.cpuct = 1.5F,
                                               .fpu_reduction = 0.25F,
                                               .root_fpu_reduction = 0.15F,
                                               .policy_temperature = 1.17F,
                                               .own_weight = 1.4F,
                                               .child_weight_power = 1.2F,
                                               .value_bias = 0.2F,
                                               .prior_bonus = 0.04F,
                                               .rival_visit_share = kLeastVisitShareForLcb,
                                               .shares_transpositions = true,
                                               .prunes_symmetries = true};

// For Master, which wants only the best move. Analysis also reports the others, which these would flatter.
inline constexpr SearchParameters kPlayingSearch = [] {
  SearchParameters parameters = kTunedSearch;
  parameters.own_weight = 1.2F;
  parameters.parent_share = 0.38F;
  parameters.prior_weight = 0.08F;
  parameters.most_root_share = 0.4F;
  return parameters;
}();

}  // namespace ponnuki
