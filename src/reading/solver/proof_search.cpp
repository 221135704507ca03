#include "reading/solver/proof_search.h"

#include <algorithm>

#include "reading/solver/finish.h"
#include "reading/solver/move_order.h"
#include "reading/solver/relevance.h"
#include "rules/random.h"

namespace ponnuki::solver {
namespace {

// Bounds the stack. A result that relies on cutting a line short here is never reported.
constexpr std::size_t kLongestLine = 120;
// Unsolved numbers stop here, so that no sum of them looks like a proof.
constexpr std::uint32_t kHardest = Proof::kInfinite / 128;

// These three were tuned on the benchmark in docs/solver.md. Their uses say what they are for.
constexpr int kWorkAgainstRepetition = 1000;
constexpr int kSixteenthsOfOtherReplies = 8;
constexpr int kEighthsBeyondSecondBest = 4;

int movers_threats(const FightState& state) {
  return state.threats * sign_of(state.mover);
}

// The nodes that say whose the target points would be in a count: they, and what borders the empty ones.
Nodes deciding_the_count(const FightGraph& graph, const FightState& state) {
  if (const Nodes held = graph.target() & state.stones[kDefender]; held != 0) return first_of(held);
  const Block open = graph.block_of(graph.target() & graph.empties(state), graph.empties(state));
  return graph.target() | open.nodes | open.border;
}

// Whether a refuted move changed nothing that its refutation depends on. That proof then refutes every move
// outside its zone.
bool is_null_move(const FightState& state, const Branch& branch) {
  if (branch.node == kNoNode) return !state.waiting;
  return branch.captured == 0 && (branch.proof.zone & only(branch.node)) == 0;
}

// Whether `branch` still has to be refuted, once null moves have left only `must_play`.
bool is_relevant(const Branch& branch, Nodes must_play) {
  if (branch.node != kNoNode) return (must_play & only(branch.node)) != 0;
  return must_play == ~Nodes{0} || branch.state.waiting;
}

}  // namespace

ProofSearch::ProofSearch(const FightGraph& graph, Colour pressing, ProofTable& table, Allowance& allowance)
    : graph_(graph),
      pressing_(pressing),
      table_(table),
      allowance_(allowance),
      salt_(scramble(graph.signature())) {}

// Whether the mover wins if nothing more happens, so that a pass may be a good move.
bool ProofSearch::may_rest(const FightState& state) const {
  if (graph_.stake() != Stake::Points) return state.mover != pressing_;
  const Nodes defenders = state.stones[kDefender] | (graph_.anchors(kDefender) & graph_.empties(state));
  const bool defender_has_points = (deciding_the_count(graph_, state) & defenders) != 0;
  return defender_has_points == (state.mover == kDefender);
}

std::uint64_t ProofSearch::key_of(const FightState& state) const {
  const std::uint64_t flags =
      state.ko * 4U + static_cast<unsigned>(state.mover) * 2 + (state.waiting ? 1 : 0);
  return scramble(scramble(salt_ ^ state.stones.black) + scramble(state.stones.white + salt_ * 3) +
                  scramble(state.target - salt_) + flags);
}

Proof ProofSearch::prove(const FightState& state, std::int64_t nodes) {
  const std::uint64_t key = key_of(state);
  Proof proof;
  table_.find(key, pressing_, movers_threats(state), proof);
  if (proof.is_solved() || allowance_.is_spent()) return proof;
  proof = allowance_.within(
      nodes, [&] { return search(state, key, {Proof::kInfinite, Proof::kInfinite}, proof.effort); });
  return proof.repeats == Proof::kNoRepetition ? proof : Proof{};
}

std::vector<Branch> ProofSearch::branches(const FightState& state) {
  add_branches(state);
  return std::exchange(stack_, {});
}

void ProofSearch::add_branches(const FightState& state) {
  const Liberties liberties(graph_, state);
  const std::size_t first = stack_.size();
  const auto add = [&](const FightState& next, int node, Nodes captured) {
    stack_.push_back({next, {}, key_of(next), captured, static_cast<std::uint8_t>(node)});
    table_.prefetch(stack_.back().key);
  };
  for (const int node : Each(liberties.legal_moves())) {
    const Nodes captured = liberties.captured_by(node);
    add(graph_.after_move(state, node, captured), node, captured);
  }
  // The pressing side gains by a pass only if that lifts a ko's ban, or lets it remove the defender's ko
  // threats at leisure, which is why the bent four in the corner is dead.
  FightState passed = FightGraph::after_pass(state);
  if (may_rest(state) || state.ko != kNoNode) {
    add(passed, kNoNode, 0);
  } else if (state.mover == kAttacker && state.threats < 0) {
    passed.waiting = true;
    add(passed, kNoNode, 0);
  }

  MoveEstimates estimates;
  estimate_moves(graph_, state, liberties, estimates);
  for (Branch& branch : std::span(stack_).subspan(first)) {
    branch.proof = {.proof = estimates[branch.node].to_lose, .disproof = estimates[branch.node].to_win};
    table_.find(branch.key, pressing_, movers_threats(branch.state), branch.proof);
  }
}

Proof ProofSearch::search(const FightState& state, std::uint64_t key, Thresholds thresholds,
                          std::uint32_t effort) {
  allowance_.spend_node();
  const auto repeated = std::ranges::find(line_, key + state.threats);
  if (repeated != line_.end() || line_.size() == kLongestLine) {
    Proof proof = Proof::solved(state.mover != pressing_, graph_.all());
    proof.relies_on_stalemate = true;
    proof.repeats = static_cast<std::int16_t>(repeated == line_.end() ? -1 : repeated - line_.begin());
    return proof;
  }

  Proof proof;
  // A position that has been searched before is known not to be finished.
  if (const auto finished = effort == 0 ? find_finish(graph_, state) : std::nullopt) {
    proof = Proof::solved(attacker_wins(finished->finish) == (state.mover == kAttacker),
                          closed_zone(graph_, state, finished->zone));
  } else {
    const std::int64_t used_before = allowance_.used();
    const std::size_t first = stack_.size();
    add_branches(state);
    line_.push_back(key + state.threats);
    proof = search_branches(state, first, thresholds);
    line_.pop_back();
    stack_.resize(first);
    if (proof.repeats >= std::ssize(line_)) proof.repeats = Proof::kNoRepetition;
    if (proof.is_solved() && graph_.stake() == Stake::Points)
      proof.zone = closed_zone(graph_, state, proof.zone | deciding_the_count(graph_, state));
    if (!proof.is_solved()) {
      proof.effort = static_cast<std::uint32_t>(
          std::min<std::int64_t>(Proof::kInfinite, effort + 1 + allowance_.used() - used_before));
    }
  }
  remember(state, key, proof);
  return proof;
}

// A result that relies on repeating an earlier position of this line may not hold when another line leads
// here: the graph history interaction. So it is stored only as a strong hint.
void ProofSearch::remember(const FightState& state, std::uint64_t key, const Proof& proof) {
  table_.grow_if_crowded();
  if (proof.repeats == Proof::kNoRepetition)
    return table_.store(key, pressing_, movers_threats(state), proof);
  const std::uint32_t hard = kWorkAgainstRepetition;
  table_.store(
      key, pressing_, movers_threats(state),
      {.proof = proof.wins() ? 1 : hard, .disproof = proof.wins() ? hard : 1, .effort = proof.effort});
}

Proof ProofSearch::search_branches(const FightState& state, std::size_t first, Thresholds thresholds) {
  while (true) {
    const std::span<const Branch> branches = std::span(stack_).subspan(first);
    Nodes must_play = ~Nodes{0};
    const Branch* winner = nullptr;
    for (const Branch& branch : branches) {
      if (branch.proof.wins() && is_null_move(state, branch)) must_play &= branch.proof.zone;
      if (branch.proof.loses() && (winner == nullptr || branch.proof.effort < winner->proof.effort))
        winner = &branch;
    }
    if (winner != nullptr) return proof_of_win(state, *winner);

    const Branch* best = nullptr;
    std::uint32_t second = Proof::kInfinite;
    std::uint32_t hardest = 0;
    std::uint32_t total = 0;
    Proof proof{.proof = Proof::kInfinite};
    for (const Branch& branch : branches) {
      const Proof& reply = branch.proof;
      if (reply.wins() || !is_relevant(branch, must_play)) continue;
      second = std::min(second, std::max(proof.proof, reply.disproof));
      if (reply.disproof < proof.proof) best = &branch;
      proof.proof = std::min(proof.proof, reply.disproof);
      hardest = std::max(hardest, reply.proof);
      total += reply.proof;
    }
    if (best == nullptr) return proof_of_loss(state, branches);
    // Different orders of the same moves reach the same positions, so a plain sum would count the same work
    // many times. All but the hardest reply are therefore discounted (after Ueda and others, 2008).
    proof.disproof = std::min(
        kHardest, hardest + std::min(kHardest * 2, total - hardest) * kSixteenthsOfOtherReplies / 16);
    if (proof.proof >= thresholds.proof || proof.disproof >= thresholds.disproof || allowance_.is_spent())
      return proof;

    // The best move is searched until it looks clearly harder than the second best, which saves switching
    // back and forth between the two (Pawlewicz and Lew, 2006).
    const Thresholds next{
        .proof = std::min(Proof::kInfinite, thresholds.disproof - proof.disproof + best->proof.proof),
        .disproof = std::min(thresholds.proof, second + second / 8 * kEighthsBeyondSecondBest + 1)};
    const std::size_t index = best - stack_.data();
    const Branch chosen = *best;
    const Proof found = search(chosen.state, chosen.key, next, chosen.proof.effort);
    stack_[index].proof = found;
  }
}

Proof ProofSearch::proof_of_win(const FightState& state, const Branch& winner) const {
  Proof proof = winner.proof;
  std::swap(proof.proof, proof.disproof);
  ++proof.effort;
  proof.relies_on_ko = proof.relies_on_ko || winner.state.threats != state.threats || winner.state.waiting;
  // A move that its own proof never uses might as well have been a pass, if the mover may pass.
  const bool is_idle =
      may_rest(state) && !state.waiting && ((only(winner.node) | winner.captured) & proof.zone) == 0;
  proof.relies_on_stalemate = proof.relies_on_stalemate || is_idle;
  if (winner.node != kNoNode && !is_idle) {
    const Nodes with_stone = closed_zone(graph_, winner.state, proof.zone | only(winner.node));
    proof.zone =
        closed_zone(graph_, state, zone_before_move(graph_, with_stone, winner.node, winner.captured));
  }
  return proof;
}

Proof ProofSearch::proof_of_loss(const FightState& state, std::span<const Branch> branches) const {
  Proof proof = Proof::solved(false, 0);
  const auto include = [&](const Branch& branch, Nodes zone) {
    proof.zone |= zone;
    proof.effort = std::min(Proof::kInfinite, proof.effort + branch.proof.effort);
    proof.repeats = std::min(proof.repeats, branch.proof.repeats);
    proof.relies_on_ko = proof.relies_on_ko || branch.proof.relies_on_ko;
    proof.relies_on_stalemate = proof.relies_on_stalemate || branch.proof.relies_on_stalemate;
  };

  const Nodes empties = graph_.empties(state);
  Nodes must_play = ~Nodes{0};
  for (const Branch& branch : branches) {
    if (!branch.proof.wins() || !is_null_move(state, branch)) continue;
    if (must_play != ~Nodes{0} && (must_play & empties & ~branch.proof.zone) == 0) continue;
    must_play &= branch.proof.zone;
    include(branch, branch.proof.zone);
  }
  // With no null move, only the mover's safe stones are beside the point: fewer of them could not help it.
  if (must_play == ~Nodes{0}) {
    proof.zone |= graph_.all() & ~graph_.anchored(state, state.mover).nodes;
    proof.relies_on_stalemate = proof.relies_on_stalemate || !may_rest(state);
  }

  Nodes illegal = must_play & empties;
  for (const Branch& branch : branches) {
    if (!is_relevant(branch, must_play)) continue;
    illegal &= ~only(branch.node);
    include(branch, zone_before_move(graph_, branch.proof.zone, branch.node, branch.captured));
  }
  proof.relies_on_ko = proof.relies_on_ko || (illegal & only(state.ko)) != 0;
  for (const int node : Each(illegal & ~only(state.ko)))
    proof.zone = zone_with_suicide(graph_, state, proof.zone, node);
  proof.zone = closed_zone(graph_, state, proof.zone);
  return proof;
}

}  // namespace ponnuki::solver
