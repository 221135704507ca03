#include "reading/solver/stakes.h"

#include <algorithm>

#include "reading/solver/candidates.h"
#include "reading/solver/framing.h"

namespace ponnuki {
namespace {

using solver::Candidate;

// Fights take turns, which start at this many nodes and double. The largest gets this many times more.
constexpr std::int64_t kFirstTurnOfFight = 2'000;
constexpr int kShareOfLargestFight = 8;
// A result that more room might overturn is read again with wider margins, up to these limits.
constexpr int kWidestMargin = 4;
constexpr int kNodesForWiderMargins = 1'500'000;

bool is_defending(const Problem& problem) {
  return problem.to_move == problem.defender();
}

// More room only ever helps the defender.
bool holds_with_more_room(const Problem& problem, const Solution& solution) {
  return solution.achievement == (is_defending(problem) ? Achievement::Success : Achievement::Failure);
}

// Reads one candidate, a turn at a time. A group's life is read with ever wider margins: the narrow ones are
// cheap, and leave an answer in case the allowance runs out.
class FightReader {
 public:
  FightReader(const Position& position, Candidate candidate)
      : position_(&position),
        candidate_(std::move(candidate)),
        margin_(candidate_.stake == Stake::Life ? 0 : kUsualMargin) {}

  const SolvedPosition& found() const { return found_; }
  bool is_done() const { return is_done_; }
  bool has_stake() const { return found_.result > FightResult::Settled; }

  void read(Solver& solver, Allowance& allowance) {
    while (!is_done_ && !allowance.is_spent()) {
      const std::optional<Problem> problem = frame();
      is_done_ = !problem;
      if (is_done_) return;
      const std::int64_t used_before = allowance.used();
      const Solution solution = solver.solve(*problem, {}, allowance);
      if (margin_ > kUsualMargin) nodes_on_wider_margins_ += allowance.used() - used_before;
      keep(*problem, solution);
      const bool is_enough =
          solution.has_every_move || (margin_ < kUsualMargin && solution.achievement != Achievement::Unknown);
      // A search that stops unsolved with nodes to spare has run into the longest line.
      is_done_ = is_enough ? !needs_wider_margin(*problem, solution) : !allowance.is_spent();
      is_done_ = is_done_ || nodes_on_wider_margins_ >= kNodesForWiderMargins;
      if (is_enough) ++margin_;
    }
  }

 private:
  std::optional<Problem> frame() const {
    const Grid& grid = position_->grid();
    const auto& [stake, stones] = candidate_;
    std::optional<Problem> problem = stake == Stake::Life      ? frame_life(grid, stones, margin_)
                                     : stake == Stake::Capture ? frame_capture(grid, stones)
                                                               : frame_connection(grid, stones);
    if (problem) problem->take_turn_from(*position_);
    return problem;
  }

  bool needs_wider_margin(const Problem& problem, const Solution& solution) const {
    if (candidate_.stake != Stake::Life || margin_ == kWidestMargin) return false;
    if (holds_with_more_room(problem, solution)) return !solution.settled && margin_ < kUsualMargin;
    return margin_ < kUsualMargin || is_defending(problem) || solution.moves.size() != 1;
  }

  void keep(const Problem& problem, Solution solution) {
    std::vector<Point>& moves = found_.solution.moves;
    const bool is_unfinished =
        !solution.settled && (solution.moves.empty() || solution.achievement == Achievement::Unknown);
    if (is_unfinished && found_.result != FightResult::Unknown) {
      // A group that is given up for dead must stay so in every wider margin that is tried.
      if (found_.result == FightResult::Settled) found_.proven = false;
      // Of the moves that work with less room, the unfinished search says which is likeliest to hold.
      if (!found_.proven && !solution.moves.empty())
        std::ranges::stable_partition(moves, [&](Point move) { return move == solution.moves.front(); });
      return;
    }
    const bool is_proven =
        !is_unfinished && (margin_ >= kUsualMargin || holds_with_more_room(problem, solution));
    // That a group is dead with too little room says nothing.
    const bool is_known = !is_unfinished && (is_proven || !solution.settled);
    found_ = {problem, solution, is_known ? result_of(problem, solution) : FightResult::Unknown, is_proven};
  }

  const Position* position_;
  Candidate candidate_;
  int margin_;
  std::int64_t nodes_on_wider_margins_ = 0;
  bool is_done_ = false;
  SolvedPosition found_;
};

// Gives a turn to each open fight that comes before the first with something at stake. False if there is
// none.
bool read_in_turn(std::vector<FightReader>& fights, std::int64_t turn, Solver& solver, Allowance& allowance) {
  bool is_any_open = false;
  for (FightReader& fight : fights) {
    if (!fight.is_done()) {
      is_any_open = allowance.within(is_any_open ? turn : turn * kShareOfLargestFight, [&] {
        fight.read(solver, allowance);
        return is_any_open || !fight.is_done();
      });
    }
    if (fight.has_stake()) break;
  }
  return is_any_open;
}

}  // namespace

FightResult result_of(const Problem& problem, const Solution& solution) {
  if (solution.achievement == Achievement::Unknown) return FightResult::Unknown;
  if (solution.settled) return FightResult::Settled;
  if (solution.achievement == Achievement::Ko) return FightResult::Ko;
  if (solution.achievement == Achievement::Seki) return FightResult::Seki;
  const bool defends = is_defending(problem);
  if (problem.stake == Stake::Capture) return defends ? FightResult::Escapes : FightResult::Captures;
  if (problem.stake == Stake::Connection) return defends ? FightResult::Connects : FightResult::Cuts;
  return defends ? FightResult::Lives : FightResult::Kills;
}

SolvedPosition solve_position(const Position& position, const std::vector<Point>& marked, Solver& solver,
                              Allowance& allowance) {
  std::vector<FightReader> fights;
  for (Candidate& candidate : solver::find_candidates(position.grid(), marked))
    fights.emplace_back(position, std::move(candidate));
  for (std::int64_t turn = kFirstTurnOfFight; !allowance.is_spent(); turn *= 2) {
    if (!read_in_turn(fights, turn, solver, allowance)) break;
  }

  // An unsolved group is still the problem, unless a fight of like size has been solved.
  const SolvedPosition* chosen = nullptr;
  const auto stones_of = [](const SolvedPosition& one) { return one.problem->target.size(); };
  for (const FightReader& fight : fights) {
    const SolvedPosition& found = fight.found();
    if (!found.problem || found.result == FightResult::Settled) continue;
    if (chosen == nullptr) chosen = &found;
    if (fight.has_stake() && found.problem->stake == chosen->problem->stake &&
        2 * stones_of(found) >= stones_of(*chosen)) {
      return found;
    }
  }
  if (chosen != nullptr) return *chosen;

  const auto first = std::ranges::find_if(
      fights, [](const FightReader& fight) { return fight.found().problem.has_value(); });
  if (first == fights.end()) return {};
  SolvedPosition settled = first->found();
  settled.proven = std::ranges::all_of(fights, [](const FightReader& fight) { return fight.found().proven; });
  return settled;
}

}  // namespace ponnuki
