#pragma once

#include "coach/continuation.h"

namespace ponnuki {

// The best move other than the one played.
struct Rival {
  // By its first search.
  Continuation continuation;
  // The points by which it is better than the move played. Negative if it is worse.
  float gain = 0;
};

Task<Rival> find_rival(MoveSearcher& searcher, Point played);

}  // namespace ponnuki
