#include "coach/searched_twice.h"

namespace ponnuki {
namespace {

// What the first search counts for in the pooled ownership. By judgement: the second is twice as good.
constexpr float kFirstSearchWeight = 1.0F / 3;
// The share of a change in ownership that each pair of searches must show by itself. By judgement, and
// checked on the games in docs/review.md.
constexpr float kShareForLoss = 0.4F;
constexpr float kShareForMost = 0.7F;
// The change in stones' ownership that the second searches must show. KataGo's b28 network denies a smaller
// one about half the time, however large the first searches find it.
constexpr float kClearChange = 0.3F;

}  // namespace

Task<SearchedTwice::Searches> SearchedTwice::search_move(MoveSearcher& searcher, Point point) {
  Continuation first = co_await searcher.continuation_of(point, WhichSearch::First);
  Continuation second = co_await searcher.continuation_of(point, WhichSearch::Second);
  Continuation pooled = second;
  pooled.ownership.blend(first.ownership, kFirstSearchWeight);
  co_return {std::move(first), std::move(second), std::move(pooled)};
}

Task<SearchedTwice> SearchedTwice::search(MoveSearcher& searcher, Point played, Point best) {
  Searches after_best = co_await search_move(searcher, best);
  Searches after_played = co_await search_move(searcher, played);
  co_return SearchedTwice(searcher, std::move(after_played), std::move(after_best));
}

bool SearchedTwice::both_see_loss_at(const std::vector<Point>& points) const {
  return both_show(points, kShareForLoss, kChangesHands);
}

bool SearchedTwice::see_change_in(std::vector<Point> stones) const {
  std::erase(stones, played_.first.move.point);
  return !stones.empty() && second().ownership_lost(stones) >= kClearChange &&
         first().ownership_lost(stones) > 0;
}

bool SearchedTwice::both_see_most_at(const std::vector<Point>& points) const {
  return both_show(points, kShareForMost, 2 * kPlainlyOwned);
}

bool SearchedTwice::both_show(std::vector<Point> points, float share, float enough) const {
  // The stone just played is not on the board after the best move.
  std::erase(points, played_.first.move.point);
  return !points.empty() && std::min(first().ownership_lost(points), second().ownership_lost(points)) >=
                                share * std::min(enough, pooled().ownership_lost(points));
}

}  // namespace ponnuki
