#include "miner/rating.h"

#include <cmath>

#include "miner/shapes.h"
#include "problems/fight_play.h"
#include "problems/proof.h"

namespace ponnuki::miner {
namespace {

// The policy is flattened, since the network's first look is far sharper than a learner's.
constexpr double kLearnerTemperature = 2;
// Later moves of a line follow from the idea, as in a ladder.
constexpr int kKeyMoves = 3;
// Only this many of the likeliest moves can be called tempting.
constexpr int kLikeliestMoves = 4;

constexpr int kLowestRating = 400;
constexpr int kHighestRating = 2000;
constexpr double kBitsAtLowest = 3;
constexpr double kRatingPerBit = 80;

// The chance of each move near the target. The mean of two symmetries.
PointMap<double> first_look(const Problem& problem, const Position& position, Evaluator& network) {
  PointMap<double> chance;
  double total = 0;
  for (const int symmetry : {0, 7}) {
    const Evaluation evaluation = network.evaluate({&position, symmetry});
    for (const Point point : problem.zone) {
      const float prior = evaluation.policy[position.size().offset(point)];
      if (prior <= 0 || steps_to(point, problem.target) > 2) continue;
      const double weight = std::pow(prior, 1 / kLearnerTemperature);
      chance[point] += weight;
      total += weight;
    }
  }
  for (const Point point : problem.zone) chance[point] /= std::max(total, 1e-9);
  return chance;
}

}  // namespace

Difficulty measure_difficulty(const Problem& problem, Evaluator& network) {
  // No move is taken to be less likely than this.
  constexpr double kLeastChance = 1.0 / 64;
  Solver solver;
  Allowance allowance(kNodesForProof);
  const Achievement goal = solver.achievement(problem, {}, allowance);
  Difficulty difficulty{.reading = std::log2(static_cast<double>(allowance.used()))};
  Points played;
  for (int turn = 0; turn < kKeyMoves; ++turn) {
    const Solution solution = solver.solve(problem, played, allowance);
    if (solution.moves.empty()) break;
    const PointMap<double> chance = first_look(problem, position_after(problem, played).value(), network);
    double right = 0;
    for (const Point move : solution.moves) right += chance[move];
    difficulty.surprise -= std::log2(std::max(right, kLeastChance));
    played.push_back(solution.moves.front());
    if (!position_after(problem, played)) break;
    const FightResponse response = respond(problem, goal, played, solver, allowance);
    if (response.reason || !response.reply) break;
    played.push_back(*response.reply);
  }
  return difficulty;
}

int rating_of(Difficulty difficulty) {
  const double rating =
      kLowestRating + kRatingPerBit * (difficulty.surprise + difficulty.reading - kBitsAtLowest);
  return std::clamp(10 * static_cast<int>(std::lround(rating / 10)), kLowestRating, kHighestRating);
}

std::optional<Point> tempting_move(const CatalogueEntry& entry, Evaluator& network) {
  const Problem& problem = entry.problem;
  const Position position = position_after(problem, {}).value();
  const PointMap<double> chance = first_look(problem, position, network);
  Points moves = problem.zone;
  std::erase_if(moves,
                [&](Point move) { return chance[move] == 0 || std::ranges::contains(entry.answers, move); });
  // A learner looks first at the moves that touch the target.
  const auto appeal = [&](Point move) {
    return chance[move] * (steps_to(move, problem.target) == 1 ? 2 : 1);
  };
  std::ranges::stable_sort(moves, std::greater(), appeal);
  if (moves.size() > kLikeliestMoves) moves.resize(kLikeliestMoves);
  Solver solver;
  for (const Point move : moves) {
    Allowance allowance(kNodesForReply);
    const Achievement if_ignored = solver.achievement(problem, {{move, Point::pass()}}, allowance);
    if (if_ignored != Achievement::Success && if_ignored != goal_of(entry.theme)) continue;
    if (respond(problem, goal_of(entry.theme), {{move}}, solver, allowance).reply) return move;
  }
  return std::nullopt;
}

}  // namespace ponnuki::miner
