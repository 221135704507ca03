#include "miner/second_opinion.h"

#include "miner/shapes.h"
#include "reading/solver/framing.h"
#include "rules/ladder.h"

namespace ponnuki::miner {
namespace {

constexpr std::int64_t kNodesForWiderZone = 30'000;
constexpr int kWiderMargin = kUsualMargin + 2;

// The moves with which the other side, moving first, takes the chain at `stone` at once or in a ladder.
Points ladder_attacks(const Grid& grid, Point stone) {
  Points liberties = liberties_of(grid, stone);
  if (liberties.size() != 2) return liberties.size() == 1 ? liberties : Points();
  const PointList<2> attacks = LadderReader(grid).working_attacks(stone);
  return {attacks.begin(), attacks.end()};
}

// Adds the empty points beside the zone while there is room, with the weak chains that they surround.
Problem widened(Problem problem) {
  const Grid& grid = problem.grid;
  ++problem.escape_liberties;
  Points more = grid.adjacent(problem.zone, Cell::Empty);
  std::ranges::stable_sort(more, {}, [&](Point point) { return steps_to(point, problem.target); });
  for (const Point stone : stones_on(grid)) {
    if (liberty_count(grid, stone) <= 3) more.push_back(stone);
  }
  for (const Point point : more) {
    if (problem.zone.size() < kMaxZone) problem.zone = joined(std::move(problem.zone), {point});
  }
  return problem;
}

}  // namespace

bool agrees_with_ladders(const Problem& problem, const Solution& solution) {
  const Grid& grid = problem.grid;
  if (problem.stake == Stake::Life) return true;
  if (problem.stake == Stake::Capture && problem.defender() == Colour::White) {
    return std::ranges::all_of(problem.target, [&](Point stone) {
      return std::ranges::all_of(ladder_attacks(grid, stone),
                                 [&](Point move) { return std::ranges::contains(solution.moves, move); });
    });
  }
  // Black's stones must stand at the end: the target, or the stone that cuts.
  Board board(grid);
  for (const Move move : solution.line) board.play(move);
  const Point key = problem.defender() == Colour::Black ? problem.target.front() : solution.moves.front();
  return board[key] == Cell::Black && ladder_attacks(board.grid(), key).empty();
}

bool holds_in_wider_zone(const CatalogueEntry& entry) {
  const Problem& problem = entry.problem;
  const std::optional<Problem> wider = problem.stake == Stake::Life
                                           ? frame_life(problem.grid, problem.target, kWiderMargin)
                                           : widened(problem);
  if (!wider) return true;
  Allowance allowance(kNodesForWiderZone);
  const Solution solution = Solver().solve(*wider, {}, allowance);
  if (solution.achievement == Achievement::Unknown) return true;
  const auto is_answer = [&](Point move) { return std::ranges::contains(entry.answers, move); };
  return solution.achievement == goal_of(entry.theme) && !solution.settled &&
         std::ranges::all_of(solution.moves, is_answer) &&
         (!solution.has_every_move || solution.moves.size() == entry.answers.size());
}

}  // namespace ponnuki::miner
