#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "net/evaluator.h"
#include "search/analysis.h"
#include "sgf/line.h"

namespace ponnuki {

// What the network makes of one position, without search.
struct QuickEvaluation {
  // In points, komi included.
  float black_lead = 0;
  // From 0 to 1.
  float black_win = 0.5F;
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

// Whether a candidate was searched enough to be suggested, and is no mirror image of another.
bool is_serious(const Candidate& candidate, const Analysis& analysis);

// A quick evaluation's figures from a search of `position`.
QuickEvaluation summary_of(const Analysis& analysis, const Position& position);

// In a finished game, the first position that has the final stones. Nothing unless two passes end the line.
std::optional<int> first_final_position(const Line& line);

}  // namespace ponnuki
