#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "coach/study.h"
#include "sgf/line.h"

// A review is a list of small jobs that share nothing, so they may run in any order on any worker,
// and be cancelled or stored between any two:
//
//   1. glance_at(line, n) for n from 0 to line.move_count()      one evaluation each
//   2. turning_points(line, glances)                             no network
//   3. study_move(line, number) for each turning point           about kReviewEffort evaluations each
//   4. choose_moments(studies) and lead_graph(glances, studies)  no network
namespace ponnuki {

// The network's first impression of one position.
struct Glance {
  // Points, komi included.
  float black_lead = 0;
  // Up to three, best first, for the side to move. The pass may be among them.
  std::vector<Point> suggestions;
  // How likely the network thinks it that the first is the move to play, from 0 to 1.
  float confidence = 0;
  // By Size::offset, from -100 (White's) to 100 (Black's).
  std::vector<std::int8_t> ownership;
};

// The quick pass, for the position after n moves.
Glance glance_at(const Line& line, int n, Evaluator& network);

inline constexpr int kTurningPointsPerSide = 6;
inline constexpr int kMomentsPerSide = 3;

// The numbers of the moves that deserve the deeper pass, the costliest first. `glances` holds one for
// every position; their ownership is not read.
std::vector<int> turning_points(const Line& line, std::span<const Glance> glances);

// The deeper pass, for one move.
Study study_move(const Line& line, int number, Evaluator& network);

// Each side's costliest mistakes among the studies so far, in the order they were played. A mistake that was
// repeated move after move counts once, and a side that played well has fewer than kMomentsPerSide.
std::vector<Study> choose_moments(std::span<const Study> studies);

// Black's lead at every position: the glances, corrected by the studies so far.
std::vector<float> lead_graph(std::span<const Glance> glances, std::span<const Study> studies);

}  // namespace ponnuki
