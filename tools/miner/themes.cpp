#include "miner/themes.h"

#include "miner/shapes.h"
#include "reading/ladder_line.h"
#include "reading/solver/framing.h"
#include "reading/tesuji.h"

namespace ponnuki::miner {
namespace {

// Three ataris and the capture.
constexpr std::size_t kShortestLadder = 7;
constexpr std::int64_t kNodesForRivalChain = 5'000;

// Whether White, moving first, would capture a black chain beside the target that is not yet in atari.
bool is_race(const Problem& problem) {
  const Grid& grid = problem.grid;
  if (problem.target.size() < 3) return false;
  Points seen;
  for (const Point stone : grid.adjacent(problem.target, Cell::Black)) {
    if (std::ranges::contains(seen, stone)) continue;
    const Points chain = grid.connected(stone);
    seen = joined(std::move(seen), chain);
    const int liberties = liberty_count(grid, stone);
    if (chain.size() < 2 || liberties < 2 || liberties > liberty_count(grid, problem.target.front()) + 1)
      continue;
    std::optional<Problem> reverse = frame_capture(grid, chain);
    if (!reverse) continue;
    reverse->to_move = Colour::White;
    Allowance allowance(kNodesForRivalChain);
    if (Solver().achievement(*reverse, {}, allowance) == Achievement::Success) return true;
  }
  return false;
}

// A ladder zigzags. A chase straight along the edge is not one.
bool is_ladder(const Problem& problem) {
  const auto line = ladder_line(Position(problem.grid, Colour::Black, 0), problem.target.front());
  const auto runs = std::ranges::count_if(line, [&](Move move) {
    return move.colour == Colour::White && problem.grid.size().line_of(move.point) > 1;
  });
  return line.size() >= kShortestLadder && runs >= 3;
}

std::optional<Theme> theme_of_capture(const Problem& problem, const Solution& solution) {
  const Grid& grid = problem.grid;
  const Board board(grid);
  const Point target = problem.target.front();
  const Points liberties = grid.adjacent(problem.target, Cell::Empty);
  const auto every_answer = [&](auto test) { return std::ranges::all_of(solution.moves, test); };
  const auto is_liberty = [&](Point move) { return std::ranges::contains(liberties, move); };

  if (grid.connected(target).size() < problem.target.size()) {
    const auto is_shared = [&](Point move) {
      return std::ranges::all_of(problem.target, [&](Point stone) {
        return std::ranges::contains(liberties_of(grid, stone), move);
      });
    };
    return every_answer(is_shared) ? std::optional(Theme::DoubleAtari) : std::nullopt;
  }
  // Taking other stones first would be a second idea.
  if (liberties.size() == 1) return every_answer(is_liberty) ? std::optional(Theme::Capture) : std::nullopt;
  if (every_answer([&](Point move) { return is_snapback(board, {Colour::Black, move}, target); }))
    return Theme::Snapback;
  if (is_race(problem)) return Theme::Race;
  if (liberties.size() == 2 && is_ladder(problem))
    return every_answer(is_liberty) ? std::optional(Theme::Ladder) : std::nullopt;
  return every_answer([&](Point move) { return is_net(grid, problem.target, {Colour::Black, move}); })
             ? Theme::Net
             : Theme::Capture;
}

}  // namespace

std::optional<Theme> theme_of(const Problem& problem, const Solution& solution) {
  const bool defends = problem.defender() == Colour::Black;
  const auto if_ends = [&](Reason reason, Theme theme) {
    return solution.reason == reason ? std::optional(theme) : std::nullopt;
  };
  if (solution.achievement == Achievement::Ko) return if_ends(Reason::Ko, Theme::Ko);
  if (solution.achievement == Achievement::Seki) return if_ends(Reason::Seki, Theme::Seki);
  if (problem.stake == Stake::Life) return defends ? if_ends(Reason::TwoEyes, Theme::Live) : Theme::Kill;
  if (problem.stake == Stake::Connection)
    return defends ? if_ends(Reason::Joined, Theme::Connect) : if_ends(Reason::Separated, Theme::Cut);
  return defends ? if_ends(Reason::Escaped, Theme::Escape) : theme_of_capture(problem, solution);
}

}  // namespace ponnuki::miner
