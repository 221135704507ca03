#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "coach/move_analysis.h"
#include "search/analysis.h"
#include "sgf/line.h"

// A review is a list of small jobs that share nothing, so they may run in any order on any worker,
// and be cancelled or stored between any two:
//
//   1. evaluate_position(line, n) for n from 0 to line.move_count()   one evaluation each
//   2. turning_points(line, evaluations)                              no network
//   3. analyse_move(line, number) for each turning point              about kReviewVisits evaluations each
//   4. choose_moments(analyses) and lead_graph(line, ...)             no network
namespace ponnuki {

// What the network makes of one position, without search.
struct QuickEvaluation {
  // In points, komi included.
  float black_lead = 0;
  // Up to three, best first, for the side to move. The pass may be among them.
  std::vector<Point> suggestions;
  // The policy of the first suggestion, from 0 to 1.
  float confidence = 0;
  // Indexed by Size::offset, from -100 (White's) to 100 (Black's).
  std::vector<std::int8_t> ownership;
};

// The quick pass, for the position after n moves. A line that ends with two passes is a finished game, and
// its last position is given the judge's count in place of the network's estimate. So are the positions
// during those passes, if nothing was left to play.
QuickEvaluation evaluate_position(const Line& line, int n, Evaluator& network);

// The same from a search of `position`.
QuickEvaluation summary_of(const Analysis& analysis, const Position& position);

// How many moves of each side get the deeper pass, and how many of those are shown. By judgement: three are
// as many as a learner takes in, and the quick pass is rough enough to need twice as many candidates.
inline constexpr int kTurningPointsPerSide = 6;
inline constexpr int kMomentsPerSide = 3;

// The numbers of the moves that deserve the deeper pass, the costliest first. `evaluations` holds one for
// every position; their ownership is not read.
std::vector<int> turning_points(const Line& line, std::span<const QuickEvaluation> evaluations);

// The deeper pass, for one move.
Task<MoveAnalysis> analyse_move(const Line& line, int number, Evaluator& network);

// Each side's costliest mistakes among the analyses so far, in the order they were played. A mistake that was
// repeated move after move counts once, and a side that played well has fewer than kMomentsPerSide.
std::vector<MoveAnalysis> choose_moments(std::span<const MoveAnalysis> analyses);

// Black's lead at every position: the quick evaluations, corrected by the analyses so far. The count of a
// finished game is never corrected.
std::vector<float> lead_graph(const Line& line, std::span<const QuickEvaluation> evaluations,
                              std::span<const MoveAnalysis> analyses);

}  // namespace ponnuki
