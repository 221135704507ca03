#include "coach/rival.h"

#include <algorithm>

#include "coach/move_analysis.h"
#include "coach/plain_fault.h"

namespace ponnuki {
namespace {

// The larger network has confirmed a gain if it sees this share of it. By judgement.
constexpr float kShareConfirmed = 0.33F;

Task<Rival> measure(MoveSearcher& searcher, Point point, Point played, WhichSearch which) {
  const float lead = (co_await searcher.continuation_of(point, which)).lead;
  const float gain = lead - (co_await searcher.continuation_of(played, which)).lead;
  co_return {co_await searcher.continuation_of(point), gain};
}

}  // namespace

Task<Rival> find_rival(MoveSearcher& searcher, Point played) {
  const Position& position = searcher.position();
  // The move played is kept out of the search. If the network likes it wrongly, only its continuation tells.
  const Point point = co_await searcher.best_move(played);
  const Rival first = co_await measure(searcher, point, played, WhichSearch::First);
  Evaluator* larger = searcher.networks().larger;
  if (larger == nullptr) co_return first;

  // The small network's word is not enough to clear a move that the rules cast doubt on.
  const bool is_doubted = played.is_pass() || has_plain_fault(position, played) ||
                          (first.gain > 0 && settles_atari(position, point));
  if (first.gain < kSmallestMistake && !is_doubted) co_return first;
  const Rival second = co_await measure(searcher, point, played, WhichSearch::Second);
  if (first.gain < kSmallestMistake ||
      second.gain >= std::max(kSmallestMistake, kShareConfirmed * first.gain)) {
    co_return second;
  }

  // The fault may lie in the small network's choice of a rival, and not in its doubt of the move played.
  const Point favourite = favourite_move(first_look(position, *larger), position.size());
  if (favourite != played && favourite != point) {
    const Rival other = co_await measure(searcher, favourite, played, WhichSearch::Second);
    if (other.gain >= std::max(0.0F, second.gain) + kSmallestMistake) co_return other;
  }
  // A move on which the networks differ is not praised either.
  co_return {second.continuation, std::max(0.0F, second.gain)};
}

}  // namespace ponnuki
