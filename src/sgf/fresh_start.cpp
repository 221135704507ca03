#include "sgf/fresh_start.h"

#include <algorithm>
#include <cmath>

#include "rules/score.h"

namespace ponnuki {

FreshStart fresh_start(const Position& reached) {
  FreshStart start{Position(reached.grid(), reached.to_move(), reached.komi(), reached.rules())};
  if (!reached.moves().empty()) {
    const Move last = reached.moves().back();
    const Position earlier(reached.grid_before(1), last.colour, reached.komi(), reached.rules());
    // In capture Go, a capture would decide the new game before it began.
    const bool would_score = reached.rules().is_capture_go() && !reached.last_captured().empty();
    if (!last.point.is_pass() && last.colour != reached.to_move() && earlier.is_legal(last) && !would_score)
      start = {earlier, last};
  }
  const Position resumed = start.lead_in ? start.position.after(*start.lead_in) : start.position;
  const double komi = reached.komi() + area_komi(reached) - area_komi(resumed);
  start.position.set_komi(std::clamp(std::round(komi * 2) / 2, -kMaxKomi, kMaxKomi));
  return start;
}

}  // namespace ponnuki
