#pragma once

#include <span>
#include <vector>

#include "reading/solver/allowance.h"
#include "reading/solver/proof_table.h"

namespace ponnuki::solver {

// One move, and what is known of the position that it leads to.
struct Branch {
  FightState state;
  // For the side that moves next, so proof.loses() means that this move wins.
  Proof proof;
  std::uint64_t key;
  Nodes captured;
  // kNoNode for the pass.
  std::uint8_t node;
};

// Depth-first proof-number search (Nagai, 2002), with relevance zones.
class ProofSearch {
 public:
  // `pressing` is the side that must reach a Finish. It loses if neither side can make progress, as in seki,
  // or if play goes round in a cycle. The graph, table and allowance must outlive the search.
  ProofSearch(const FightGraph& graph, Colour pressing, ProofTable& table, Allowance& allowance);

  // Searches until `state` is solved, `nodes` are used, or the allowance is spent. Another call carries on.
  Proof prove(const FightState& state, std::int64_t nodes = Allowance::kUnlimited);
  // Every legal move, with what the table knows of it. The pass comes last, where it can be of use.
  std::vector<Branch> branches(const FightState& state);

 private:
  struct Thresholds {
    std::uint32_t proof;
    std::uint32_t disproof;
  };

  Proof search(const FightState& state, std::uint64_t key, Thresholds thresholds, std::uint32_t effort);
  Proof search_branches(const FightState& state, std::size_t first, Thresholds thresholds);
  void add_branches(const FightState& state);
  Proof proof_of_win(const FightState& state, const Branch& winner) const;
  Proof proof_of_loss(const FightState& state, std::span<const Branch> branches) const;
  void remember(const FightState& state, std::uint64_t key, const Proof& proof);

  bool may_rest(const FightState& state) const;
  std::uint64_t key_of(const FightState& state) const;

  const FightGraph& graph_;
  Colour pressing_;
  ProofTable& table_;
  Allowance& allowance_;
  std::uint64_t salt_;
  // The branches of every position on the current line, and those positions' keys with their threats.
  std::vector<Branch> stack_;
  std::vector<std::uint64_t> line_;
};

}  // namespace ponnuki::solver
