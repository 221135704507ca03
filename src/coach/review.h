#pragma once

#include <optional>
#include <span>
#include <vector>

#include "coach/move_analysis.h"
#include "coach/quick_evaluation.h"

// A review is a list of small jobs that share nothing, so they may run in any order on any worker,
// and be cancelled or stored between any two:
//
//   1. evaluate_position(line, n) for n from 0 to line.move_count()   one evaluation each
//   2. turning_points(game, analyses)                                 no network
//   3. analyse_move(line, number) for each, and back to 2 if any      up to a thousand evaluations each
//   4. choose_moments, choose_good_moves, and all of grades.h         no network
namespace ponnuki {

// A game after the quick pass.
struct EvaluatedGame {
  const Line& line;
  // One for every position. Their ownership is not read.
  std::span<const QuickEvaluation> evaluations;
  // On the scale of rules/rank.h, where they are known.
  PerColour<std::optional<int>> ranks;

  bool is_whole() const { return std::ssize(evaluations) == line.move_count() + 1; }
  // The moves that are judged: not those that place a handicap, nor one after which the turn does not pass.
  std::vector<int> graded_moves() const;
  // How far the mover's lead falls between the positions before and after move `number`.
  float fall_at(int number) const;
  // The number of the last move that was made before the game was decided.
  int last_open_move() const;
};

// How many moves of each side get the deeper pass as possible mistakes, and how many of those are shown. By
// judgement: three are as many as a learner takes in, and many candidates prove harmless or teach nothing.
inline constexpr int kTurningPointsPerSide = 14;
inline constexpr int kMomentsPerSide = 3;
// Up to this many moments, a review is made up with unexplained ones, and with one more of the weaker side's.
inline constexpr int kEnoughMoments = 5;
// Where fewer than that have a cause, a second round goes on to this many turning points.
inline constexpr int kMostTurningPointsPerSide = 24;
// While both sides overlook one urgent point, each move in turn loses it again. The move to learn from
// is the first that cost this share of the worst, which is the same within the error of an estimate.
inline constexpr float kShareOfWorst = 0.67F;

// The numbers of the moves that deserve the deeper pass and are not among `analyses`: the likeliest mistakes
// first, and then a few moves that may have been good. Once those are analysed there may be more.
std::vector<int> turning_points(const EvaluatedGame& game, std::span<const MoveAnalysis> analyses = {});

// The deeper pass, for one move.
Task<MoveAnalysis> analyse_move(const Line& line, int number, CoachNetworks networks);

// The mistakes among the analyses so far that teach most, in the order they were played. Each side's
// costliest is one of them, among those made while the game was open and within reach of its rank. A mistake
// that was repeated move after move counts once, and a side that played well has fewer than kMomentsPerSide.
// The other may then have one more.
std::vector<MoveAnalysis> choose_moments(const EvaluatedGame& game, std::span<const MoveAnalysis> analyses);

// For each side that has one, the move that was furthest ahead of every other, in the order they were played.
std::vector<MoveAnalysis> choose_good_moves(std::span<const MoveAnalysis> analyses);

}  // namespace ponnuki
