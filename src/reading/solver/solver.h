#pragma once

#include <span>

#include "reading/solver/allowance.h"
#include "reading/solver/problem.h"
#include "reading/solver/proof_table.h"

namespace ponnuki {

// The ko threats of a side that is to win every ko. They must be finite, or a double ko would never end.
// Three are enough to win a ko in which the other side gets two free moves.
inline constexpr int kKoThreats = 3;

// What the side to move can get against every defence, worst first.
enum class Achievement : std::uint8_t {
  // The allowance ran out, or the problem is not valid.
  Unknown,
  // It fails even if it wins every ko.
  Failure,
  // It depends on who has more ko threats.
  Ko,
  // Neither side can capture the other. Only for Stake::Life, where it is the attacker's last resort and the
  // defender's second best.
  Seki,
  // It succeeds even if it loses every ko.
  Success,
};

// The same result, as the other side sees it.
constexpr Achievement reversed(Achievement achievement) {
  if (achievement == Achievement::Success) return Achievement::Failure;
  return achievement == Achievement::Failure ? Achievement::Success : achievement;
}

// Why a result is plain, even to a beginner. It speaks of the target.
enum class Reason : std::uint8_t {
  // The attacker has won.
  Captured,
  NoEye,
  OneEye,
  // It would have two eyes, but one is false.
  FalseEye,
  // It is still on the board, but no move even threatens to save it.
  Trapped,
  Separated,
  // The defender has won.
  TwoEyes,
  // It has enough liberties, has joined stones that live, or can no longer be chased.
  Escaped,
  // It is one chain, or no move even threatens to cut it.
  Joined,
  // Neither has.
  Seki,
  // A ko has just been taken, and decides the fight.
  Ko,
};

struct Solution {
  Achievement achievement = Achievement::Unknown;
  // Nothing is at stake: a pass achieves as much as any move.
  bool settled = false;
  // Every first move that achieves the most, with the shortest proof first. For a ko, those that need the
  // fewest threats. Empty when settled. When Unknown, the one most promising move.
  std::vector<Point> moves;
  // False if the allowance ran out before every other move was refuted.
  bool has_every_move = false;
  // The first move and the most stubborn resistance to it, until the result is plain.
  std::vector<Move> line;
  // Why it is plain at the end of the line. Nothing if the line was cut short.
  std::optional<Reason> reason;
  // What it took to prove the achievement. From a fresh Solver, this measures difficulty.
  std::int64_t nodes = 0;
};

struct Reply {
  Achievement achievement = Achievement::Unknown;
  // The best move; for a side that fails, the one that is hardest to answer. The pass if `reason` is set, or
  // if every move would do harm.
  Point move;
  // Set if the result is plain as the position stands, so that play can stop.
  std::optional<Reason> reason;
};

// Whether the target is as Problem asks, the zone is small enough, and every chain in it has a liberty.
bool is_valid(const Problem& problem);

// Solves problems. It remembers its proofs, so later questions about the same problem are cheap.
// In each call, `played` are the moves since the problem's position, by turns, and the answer is for the side
// then to move. Ko is simple ko, so a game under superko may have to refuse a move.
// Not thread-safe: give each thread its own.
class Solver {
 public:
  // The table starts at 64 kB and grows as needed. It holds about one position for each 16 bytes.
  explicit Solver(std::size_t most_bytes = std::size_t{16} << 20) : table_(most_bytes) {}

  // The least work: only what the side to move achieves.
  Achievement achievement(const Problem& problem, std::span<const Point> played, Allowance& allowance);
  // One move to play. It has a move even if the allowance runs out.
  Reply reply(const Problem& problem, std::span<const Point> played, Allowance& allowance);
  Solution solve(const Problem& problem, std::span<const Point> played, Allowance& allowance);

  // Whether the attacker wins when neither side has a ko threat outside the zone, as at the end of a game.
  // Nothing if the allowance runs out.
  std::optional<bool> attacker_wins_without_threats(const Problem& problem, std::span<const Point> played,
                                                    Allowance& allowance);

 private:
  solver::ProofTable table_;
};

}  // namespace ponnuki
