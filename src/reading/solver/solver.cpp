#include "reading/solver/solver.h"

#include "reading/solver/analysis.h"

namespace ponnuki {
namespace {

using solver::Analysis;
using solver::FightGraph;
using solver::FightState;

Colour colour_to_move(const Problem& problem, const FightState& state) {
  return state.mover == solver::kAttacker ? problem.attacker() : problem.defender();
}

}  // namespace

bool is_valid(const Problem& problem) {
  return FightGraph::of(problem) != nullptr;
}

Achievement Solver::achievement(const Problem& problem, std::span<const Point> played, Allowance& allowance) {
  const auto graph = FightGraph::of(problem);
  if (!graph) return Achievement::Unknown;
  Analysis analysis(*graph, table_, allowance);
  return analysis.grade(analysis.after(played)).achievement;
}

std::optional<bool> Solver::attacker_wins_without_threats(const Problem& problem,
                                                          std::span<const Point> played,
                                                          Allowance& allowance) {
  const auto graph = FightGraph::of(problem);
  if (!graph) return std::nullopt;
  Analysis analysis(*graph, table_, allowance);
  const FightState state = analysis.after(played);
  const solver::Proof proof = analysis.prove(state, {solver::usually_pressing(*graph), 0});
  if (!proof.is_solved()) return std::nullopt;
  return proof.wins() == (state.mover == solver::kAttacker);
}

Reply Solver::reply(const Problem& problem, std::span<const Point> played, Allowance& allowance) {
  const auto graph = FightGraph::of(problem);
  if (!graph) return {};
  Analysis analysis(*graph, table_, allowance);
  const FightState state = analysis.after(played);
  const solver::Grade grade = analysis.grade(state);
  const auto [move, reason] = analysis.step(state, grade);
  return {grade.achievement, move ? graph->point_of(move->node) : Point::pass(), reason};
}

Solution Solver::solve(const Problem& problem, std::span<const Point> played, Allowance& allowance) {
  const auto graph = FightGraph::of(problem);
  if (!graph) return {};
  Analysis analysis(*graph, table_, allowance);
  const FightState state = analysis.after(played);
  const std::int64_t used_before = allowance.used();
  const solver::Grade grade = analysis.grade(state);
  Solution solution{.achievement = grade.achievement, .nodes = allowance.used() - used_before};
  if (grade.achievement == Achievement::Unknown) {
    if (const auto guess = analysis.step(state, grade).move) solution.moves = {graph->point_of(guess->node)};
    return solution;
  }
  if (analysis.can_pass(state, grade)) {
    solution.settled = solution.has_every_move = true;
    solution.reason = analysis.step(state, grade).reason;
    return solution;
  }

  // The line comes first, since refuting every other move may use up the allowance.
  const auto first = analysis.winning_moves(state, grade.terms, 1).branches;
  if (first.empty()) return solution;
  solver::BestPlay play = analysis.best_play(first.front());
  const auto winners = analysis.winning_moves(state, grade.terms, kMaxZone);
  if (!winners.branches.empty() && winners.branches.front().node != first.front().node)
    play = analysis.best_play(winners.branches.front());

  solution.has_every_move = winners.is_complete;
  for (const auto& winner : winners.branches) solution.moves.push_back(graph->point_of(winner.node));
  for (const auto& step : play.line)
    solution.line.push_back({opponent(colour_to_move(problem, step.state)), graph->point_of(step.node)});
  solution.reason = play.reason;
  return solution;
}

}  // namespace ponnuki
