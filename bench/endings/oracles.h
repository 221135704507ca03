#pragma once

#include <optional>
#include <vector>

#include "net/evaluator.h"

namespace ponnuki {

// What a larger network than ours makes of a position, with none of the judge's code.
struct RefereeOpinion {
  // Sorted. The other side's on average.
  std::vector<Point> dead;
  // Whoever moves next, each stone's fate is plain and no side's ground is left uncounted.
  bool is_clean = true;
};

RefereeOpinion ask_referee(const Grid& grid, Evaluator& referee);

// Sorted. Nothing when gnugo is not on PATH.
std::optional<std::vector<Point>> dead_by_gnugo(const Grid& grid);

}  // namespace ponnuki
