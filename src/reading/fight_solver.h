#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "reading/fight.h"

namespace ponnuki {

// Reads fights to the end by depth-first proof-number search (Nagai, 2002). There are no ko threats
// outside a fight, as at the end of a game, so the bent four in the corner is dead.
class FightSolver {
 public:
  // `steps` is the budget for all questions together. A step is one position searched.
  explicit FightSolver(int steps) : steps_left_(steps) {}

  // Whether `attacker` ends up with all of `target`, however the other side resists. A seki is no capture.
  // Nothing when `steps` do not settle it.
  std::optional<bool> can_capture(const Fight& fight, const Fight::State& state, Fight::Nodes target,
                                  Colour attacker, Colour first, int steps);

  bool is_spent() const { return steps_left_ <= 0; }

 private:
  // How many more lines must be settled to prove that the mover wins, and to disprove it. 0 means done.
  struct ProofNumbers {
    std::uint32_t proof = 1;
    std::uint32_t disproof = 1;
  };
  struct SearchNode {
    Fight::State state;
    Colour mover;
    bool after_pass;
    std::uint64_t board_hash;
    std::uint64_t key;
    ProofNumbers numbers;
  };
  struct Entry {
    std::uint64_t key = 0;
    ProofNumbers numbers;
  };

  SearchNode node_for(const Fight::State& state, Colour mover, bool after_pass) const;
  ProofNumbers search(const SearchNode& node, ProofNumbers limit);
  // Adds the node's children to children_, or returns its result if that is already decided.
  std::optional<ProofNumbers> expand(const SearchNode& node);
  Entry& entry_for(std::uint64_t key) { return table_[key % table_.size()]; }

  int steps_left_;
  int stop_at_ = 0;
  std::vector<Entry> table_;
  // Mixed into every key and changed for each question, so that the table never needs clearing.
  std::uint64_t salt_ = 0;
  const Fight* fight_ = nullptr;
  Fight::Nodes target_ = 0;
  Colour attacker_ = Colour::Black;
  // The children of every node on the line being searched, and the hashes of that line's boards.
  std::vector<SearchNode> children_;
  std::vector<std::uint64_t> line_;
};

}  // namespace ponnuki
