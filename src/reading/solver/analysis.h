#pragma once

#include "reading/solver/proof_search.h"
#include "reading/solver/solver.h"

namespace ponnuki::solver {

// One yes-or-no question: does the side to move win on these terms?
struct Terms {
  Colour pressing = kAttacker;
  // The attacker's ko threats, or the defender's if negative.
  int threats = 0;
};

// The side that has to make progress if it is to get what is at stake.
inline Colour usually_pressing(const FightGraph& graph) {
  return graph.stake() == Stake::Connection ? kDefender : kAttacker;
}

// The most that the side to move achieves, and the hardest terms on which it does.
struct Grade {
  Achievement achievement = Achievement::Unknown;
  Terms terms;
};

// The move to play, or why play can stop. Neither, if the side to move had better pass.
struct Step {
  std::optional<Branch> move;
  std::optional<Reason> reason;
};

struct BestPlay {
  std::vector<Branch> line;
  std::optional<Reason> reason;
};

// Builds answers about the positions of one fight out of yes-or-no searches.
class Analysis {
 public:
  // All three must outlive it.
  Analysis(const FightGraph& graph, ProofTable& table, Allowance& allowance);

  // A move that is outside the zone, or not legal in it, counts as a pass.
  FightState after(std::span<const Point> played) const;

  Proof prove(const FightState& state, Terms terms, std::int64_t nodes = Allowance::kUnlimited);
  Grade grade(const FightState& state);

  struct Winners {
    // The shortest proof first.
    std::vector<Branch> branches;
    bool is_complete = false;
  };
  // The moves that win on `terms`, other than the pass. Stops looking once it has `enough`.
  Winners winning_moves(const FightState& state, Terms terms, std::size_t enough);
  // Whether a pass achieves as much as `grade`, which is the state's.
  bool can_pass(const FightState& state, Grade grade);
  Step step(const FightState& state, Grade grade);
  BestPlay best_play(const Branch& first);

 private:
  // For a side that loses on `terms`: the move that is hardest to answer. Nothing if none needs an answer.
  std::optional<Branch> most_stubborn(const FightState& state, Terms terms);
  // The move that an unfinished search has most faith in.
  std::optional<Branch> most_promising(const FightState& state);
  std::vector<Branch> branches(const FightState& state, Terms terms);
  Grade grade_ko(const FightState& state);

  const FightGraph& graph_;
  Allowance& allowance_;
  // By the pressing side.
  PerColour<ProofSearch> searches_;
};

}  // namespace ponnuki::solver
