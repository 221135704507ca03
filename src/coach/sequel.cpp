#include "coach/sequel.h"

#include <algorithm>

namespace ponnuki {
namespace {

// The coach has no use for variety.
constexpr std::uint64_t kCoachSeed = 1;
// A learner's game is often decided early, and then only points tell moves apart.
constexpr float kCoachScoreWeight = 2;
// Further moves of a line rest on too few visits to be shown.
constexpr std::size_t kLongestExpectedLine = 6;

SearchRequest request_for(int visits) {
  return {.budget = {.visits = std::max(visits, 2)}, .score_weight = kCoachScoreWeight};
}

}  // namespace

float Sequel::hold_on(std::span<const Point> points) const {
  float sum = 0;
  for (const Point point : points) sum += ownership[position.size().offset(point)];
  return sum / static_cast<float>(points.size());
}

MoveReader::MoveReader(const Position& position, Evaluator& network, int effort)
    : position_(position), network_(network), effort_(effort), search_({&network}, kCoachSeed) {}

Point MoveReader::best_move(std::optional<Point> excluded) {
  SearchRequest request = request_for(effort_ * 2 / 5);
  request.root_moves = position_.legal_points(position_.to_move());
  request.root_moves.push_back(Point::pass());
  if (excluded) std::erase(request.root_moves, *excluded);
  const std::vector<Candidate> candidates = search_.analyse(position_, request).candidates;

  // Mistakes are measured in points, so of the moves that were searched well the one with most leads.
  const Candidate* best = &candidates.front();
  for (const Candidate& other : candidates) {
    if (other.visits > candidates.front().visits / 4 && other.lead > best->lead) best = &other;
  }
  return best->point;
}

Sequel MoveReader::sequel_of(Point point) {
  return search_on(point, search_, effort_ * 3 / 10);
}

Sequel MoveReader::second_opinion_of(Point point) const {
  GuidedSearch fresh({&network_}, kCoachSeed + 1);
  return search_on(point, fresh, effort_ * 2 / 5);
}

Sequel MoveReader::search_on(Point point, GuidedSearch& search, int visits) const {
  const Move move{position_.to_move(), point};
  Sequel sequel{.move = move, .position = position_.after(move), .line = {move}};
  Analysis analysis = search.analyse(sequel.position, request_for(visits));
  sequel.ownership = std::move(analysis.ownership);
  for (float& owner : sequel.ownership) owner = -owner;
  // The root's average would include the poor replies that were tried and dropped.
  const Candidate& reply = analysis.candidates.front();
  sequel.lead = -reply.lead;
  for (const Point next : reply.line) {
    if (sequel.line.size() == kLongestExpectedLine) break;
    sequel.line.push_back({opponent(sequel.line.back().colour), next});
  }
  return sequel;
}

}  // namespace ponnuki
