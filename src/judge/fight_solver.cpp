#include "judge/fight_solver.h"

#include <algorithm>

#include "rules/random.h"

namespace ponnuki {
namespace {

constexpr std::uint32_t kEndless = 1 << 28;
constexpr std::size_t kSolverEntries = 1 << 16;
// Bounds the stack. A longer line counts as a failure to take the prize.
constexpr std::size_t kLongestLine = 80;

}  // namespace

std::optional<bool> FightSolver::can_take(const Fight& fight, const Fight::State& state, Fight::Nodes prize,
                                          Colour taker, Colour first, int steps) {
  table_.resize(kSolverEntries);
  question_ = scramble(question_ + 1);
  fight_ = &fight;
  prize_ = prize;
  taker_ = taker;
  stop_at_ = std::max(0, steps_left_ - steps);
  const Effort effort = explore(turn_of(state, first, false), {kEndless, kEndless});
  if (effort.to_win != 0 && effort.to_lose != 0) return std::nullopt;
  return (effort.to_win == 0) == (first == taker);
}

FightSolver::Turn FightSolver::turn_of(const Fight::State& state, Colour mover, bool after_pass) const {
  const std::uint64_t board = scramble(scramble(question_ ^ state.stones.black) ^ state.stones.white);
  // The two lowest nodes are the walls, never a ko and always immortal, so their bits are free.
  const std::uint64_t rest =
      state.immortal ^ state.ko ^ (mover == Colour::Black ? 1 : 0) ^ (after_pass ? 2 : 0);
  const std::uint64_t key = scramble(board ^ rest);
  const Entry& entry = table_[key % table_.size()];
  return {state, mover, after_pass, board, key, entry.key == key ? entry.effort : Effort{}};
}

std::optional<FightSolver::Effort> FightSolver::expand(const Turn& turn) {
  const auto won_by = [&](Colour winner) {
    return winner == turn.mover ? Effort{0, kEndless} : Effort{kEndless, 0};
  };
  const Colour holder = opponent(taker_);
  Fight::Nodes playable = fight_->distinct_moves(turn.state, turn.mover, prize_);
  for (const Colour colour : {holder, taker_}) {
    const Fight::Nodes secure = fight_->secure(turn.state, colour);
    if (colour == holder ? (prize_ & secure) != 0 : (prize_ & ~secure) == 0) return won_by(colour);
    // Its owner may still need a point there to finish off stones that touch the rest of the fight.
    if (colour != turn.mover) playable &= ~secure;
  }
  if (line_.size() == kLongestLine) return won_by(holder);

  const Colour next = opponent(turn.mover);
  const Colour ahead = fight_->counts_for(turn.state, taker_, prize_) ? taker_ : holder;
  if (turn.after_pass && ahead == turn.mover) return won_by(ahead);
  if (!turn.after_pass) {
    Fight::State passed = turn.state;
    passed.ko = 0;
    open_.push_back(turn_of(passed, next, true));
  }
  for (; playable != 0; playable &= playable - 1) {
    const auto state = fight_->after(turn.state, turn.mover, Fight::first_of(playable));
    if (!state) continue;
    const Turn child = turn_of(*state, next, false);
    if (!std::ranges::contains(line_, child.board_hash)) open_.push_back(child);
  }
  return std::nullopt;
}

FightSolver::Effort FightSolver::explore(const Turn& turn, Effort limit) {
  --steps_left_;
  const std::size_t first = open_.size();
  const auto outcome = expand(turn);
  Effort effort = outcome.value_or(Effort{});
  line_.push_back(turn.board_hash);
  while (!outcome) {
    // Orders of the same moves meet again and again, so a sum over the replies would count the same
    // work many times. The hardest reply, and one for each other, is a steadier guide (Ueda and others,
    // 2008).
    std::size_t best = first;
    std::uint32_t second = kEndless;
    std::uint32_t hardest = 0;
    std::uint32_t undecided = 0;
    effort.to_win = kEndless;
    for (std::size_t i = first; i < open_.size(); ++i) {
      const Effort reply = open_[i].effort;
      second = std::min(second, std::max(effort.to_win, reply.to_lose));
      if (reply.to_lose < effort.to_win) best = i;
      effort.to_win = std::min(effort.to_win, reply.to_lose);
      hardest = std::max(hardest, reply.to_win);
      undecided += reply.to_win != 0 ? 1 : 0;
    }
    effort.to_lose = undecided == 0 ? 0 : std::min(kEndless, hardest + undecided - 1);
    if (effort.to_win >= limit.to_win || effort.to_lose >= limit.to_lose || steps_left_ <= stop_at_) break;

    // Staying a while longer than the next best choice warrants saves switching back and forth.
    const Turn child = open_[best];
    const Effort child_limit{limit.to_lose == kEndless ? kEndless : limit.to_lose - (undecided - 1),
                             std::min(limit.to_win, second + second / 2 + 1)};
    const Effort found = explore(child, child_limit);
    open_[best].effort = found;
  }
  line_.pop_back();
  open_.resize(first);
  entry_for(turn.key) = {turn.key, effort};
  return effort;
}

}  // namespace ponnuki
