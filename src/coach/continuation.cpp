#include "coach/continuation.h"

#include <algorithm>
#include <utility>

namespace ponnuki {
namespace {

// All by judgement, and checked on the benchmark in docs/review.md.

// How much more the score matters to the coach's searches than to a bot's. A learner's game is often decided
// early, and then only points tell moves apart.
constexpr float kCoachScoreWeight = 2;
// The percentage of a searcher's visits that goes to finding the best move, to each continuation, and to each
// second opinion.
constexpr int kBestMovePercent = 40;
constexpr int kContinuationPercent = 30;
constexpr int kSecondOpinionPercent = 55;
// A visit with the larger network takes as long as this many with the usual one.
constexpr int kCostOfLargerNetwork = 3;
// A move can be the best if it has more than one visit for this many of the favourite's.
constexpr int kWellSearchedRatio = 4;

SearchRequest request_for(int visits) {
  return {.budget = {.visits = std::max(visits, 2)}, .score_weight = kCoachScoreWeight};
}

Task<Continuation> search_after(const Position& position, Point point, GuidedSearch& search, int visits) {
  const Move move{position.to_move(), point};
  const Position after = position.after(move);
  search.start(after, request_for(visits));
  co_await search;
  Analysis analysis = search.analysis();
  // The lead is the best reply's, since the root's average includes poor replies that were tried and dropped.
  const Candidate& reply = analysis.candidates.front();
  Continuation continuation{.move = move,
                            .position = after,
                            .lead = -reply.lead,
                            .ownership = {after.size(), std::move(analysis.ownership), after.to_move()},
                            .line = {move}};
  for (const Point next : reply.line) {
    if (continuation.line.size() == kLongestExpectedLine) break;
    continuation.line.push_back({opponent(continuation.line.back().colour), next});
  }
  co_return continuation;
}

}  // namespace

MoveSearcher::MoveSearcher(const Position& position, CoachNetworks networks, int visits)
    : position_(position), networks_(networks), visits_(visits), search_({&networks.usual}, kCoachSeed) {}

Task<Point> MoveSearcher::best_move(std::optional<Point> excluded) {
  SearchRequest request = request_for(visits_ * kBestMovePercent / 100);
  request.root_moves = position_.legal_points(position_.to_move());
  request.root_moves.push_back(Point::pass());
  if (excluded) std::erase(request.root_moves, *excluded);
  search_.start(position_, request);
  co_await search_;
  const std::vector<Candidate> candidates = search_.analysis().candidates;

  // Mistakes are measured in points, so the best move is the well-searched one with the largest lead.
  const Candidate* best = &candidates.front();
  for (const Candidate& other : candidates) {
    if (other.visits > candidates.front().visits / kWellSearchedRatio && other.lead > best->lead)
      best = &other;
  }
  co_return best->point;
}

Task<Continuation> MoveSearcher::continuation_of(Point point, WhichSearch which) {
  const std::pair key(point, which);
  if (searched_.contains(key)) co_return searched_.at(key);
  if (which == WhichSearch::First) {
    searched_.emplace(key,
                      co_await search_after(position_, point, search_, visits_ * kContinuationPercent / 100));
  } else {
    searched_.emplace(key, co_await second_search_after(position_, point));
  }
  co_return searched_.at(key);
}

Task<float> MoveSearcher::lead_after(std::vector<Move> line) const {
  const Move last = line.back();
  line.pop_back();
  Position position = position_;
  for (const Move move : line) position = position.after(move);
  const float lead = (co_await second_search_after(position, last.point)).lead;
  co_return last.colour == position_.to_move() ? lead : -lead;
}

Task<Continuation> MoveSearcher::second_search_after(const Position& position, Point point) const {
  GuidedSearch fresh({&networks_.stronger()}, kCoachSeed + 1, {}, kTunedSearch);
  const int cost = networks_.larger != nullptr ? kCostOfLargerNetwork : 1;
  co_return co_await search_after(position, point, fresh, visits_ * kSecondOpinionPercent / 100 / cost);
}

}  // namespace ponnuki
