#include "reading/fight_solver.h"

#include <algorithm>

#include "rules/random.h"

namespace ponnuki {
namespace {

constexpr std::uint32_t kInfinite = 1 << 28;
// The transposition table: 1 MB, which holds more positions than any one question is allowed steps.
constexpr std::size_t kSolverEntries = 1 << 16;
// Bounds the stack; by judgement. A longer line counts as a failure to capture the target.
constexpr std::size_t kDeepestLine = 80;

}  // namespace

std::optional<bool> FightSolver::can_capture(const Fight& fight, const Fight::State& state,
                                             Fight::Nodes target, Colour attacker, Colour first, int steps) {
  table_.resize(kSolverEntries);
  salt_ = scramble(salt_ + 1);
  fight_ = &fight;
  target_ = target;
  attacker_ = attacker;
  stop_at_ = std::max(0, steps_left_ - steps);
  const ProofNumbers numbers = search(node_for(state, first, false), {kInfinite, kInfinite});
  if (numbers.proof != 0 && numbers.disproof != 0) return std::nullopt;
  return (numbers.proof == 0) == (first == attacker);
}

FightSolver::SearchNode FightSolver::node_for(const Fight::State& state, Colour mover,
                                              bool after_pass) const {
  const std::uint64_t board = scramble(scramble(salt_ ^ state.stones.black) ^ state.stones.white);
  // The two lowest nodes are the walls, never a ko and always uncapturable, so their bits are free.
  const std::uint64_t rest =
      state.uncapturable ^ state.ko ^ (mover == Colour::Black ? 1 : 0) ^ (after_pass ? 2 : 0);
  const std::uint64_t key = scramble(board ^ rest);
  const Entry& entry = table_[key % table_.size()];
  return {state, mover, after_pass, board, key, entry.key == key ? entry.numbers : ProofNumbers{}};
}

std::optional<FightSolver::ProofNumbers> FightSolver::expand(const SearchNode& node) {
  const auto won_by = [&](Colour winner) {
    return winner == node.mover ? ProofNumbers{0, kInfinite} : ProofNumbers{kInfinite, 0};
  };
  const Colour defender = opponent(attacker_);
  Fight::Nodes playable = fight_->distinct_moves(node.state, node.mover, target_);
  for (const Colour colour : {defender, attacker_}) {
    const Fight::Nodes secure = fight_->secure(node.state, colour);
    if (colour == defender ? (target_ & secure) != 0 : (target_ & ~secure) == 0) return won_by(colour);
    // Its owner may still need a point there to finish off stones that touch the rest of the fight.
    if (colour != node.mover) playable &= ~secure;
  }
  if (line_.size() == kDeepestLine) return won_by(defender);

  const Colour next = opponent(node.mover);
  const Colour ahead = fight_->counts_for(node.state, attacker_, target_) ? attacker_ : defender;
  if (node.after_pass && ahead == node.mover) return won_by(ahead);
  if (!node.after_pass) {
    Fight::State passed = node.state;
    passed.ko = 0;
    children_.push_back(node_for(passed, next, true));
  }
  for (; playable != 0; playable &= playable - 1) {
    const auto state = fight_->after(node.state, node.mover, Fight::first_of(playable));
    if (!state) continue;
    const SearchNode child = node_for(*state, next, false);
    if (!std::ranges::contains(line_, child.board_hash)) children_.push_back(child);
  }
  return std::nullopt;
}

FightSolver::ProofNumbers FightSolver::search(const SearchNode& node, ProofNumbers limit) {
  --steps_left_;
  const std::size_t first = children_.size();
  const auto outcome = expand(node);
  ProofNumbers numbers = outcome.value_or(ProofNumbers{});
  line_.push_back(node.board_hash);
  while (!outcome) {
    // Weak proof-number search (Ueda and others, 2008). Different orders of the same moves reach the same
    // positions, so a sum over the replies would count the same work many times. The disproof number is
    // therefore that of the hardest reply, plus one for each other undecided reply.
    std::size_t best = first;
    std::uint32_t second = kInfinite;
    std::uint32_t hardest = 0;
    std::uint32_t undecided = 0;
    numbers.proof = kInfinite;
    for (std::size_t i = first; i < children_.size(); ++i) {
      const ProofNumbers reply = children_[i].numbers;
      second = std::min(second, std::max(numbers.proof, reply.disproof));
      if (reply.disproof < numbers.proof) best = i;
      numbers.proof = std::min(numbers.proof, reply.disproof);
      hardest = std::max(hardest, reply.proof);
      undecided += reply.proof != 0 ? 1 : 0;
    }
    numbers.disproof = undecided == 0 ? 0 : std::min(kInfinite, hardest + undecided - 1);
    if (numbers.proof >= limit.proof || numbers.disproof >= limit.disproof || steps_left_ <= stop_at_) break;

    // The best child is searched until it looks half as hard again as the second best, which saves switching
    // back and forth between the two.
    const SearchNode child = children_[best];
    const ProofNumbers child_limit{limit.disproof == kInfinite ? kInfinite : limit.disproof - (undecided - 1),
                                   std::min(limit.proof, second + second / 2 + 1)};
    const ProofNumbers found = search(child, child_limit);
    children_[best].numbers = found;
  }
  line_.pop_back();
  children_.resize(first);
  entry_for(node.key) = {node.key, numbers};
  return numbers;
}

}  // namespace ponnuki
