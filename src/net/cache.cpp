#include "net/cache.h"

#include <algorithm>
#include <bit>
#include <vector>

#include "net/inputs.h"
#include "rules/random.h"
#include "rules/score.h"

namespace ponnuki {
namespace {

std::size_t bytes_of(const Evaluation& evaluation) {
  // An estimate of the list node, the map entry and their allocations.
  constexpr std::size_t kBookkeeping = 192;
  return kBookkeeping + (evaluation.policy.size() + evaluation.ownership.size()) * sizeof(float);
}

}  // namespace

std::uint64_t cache_key(const Query& query) {
  const Position& position = *query.position;
  std::uint64_t key = position.board().hash();
  const auto mix = [&](std::uint64_t value) { key = scramble(key) + value; };
  mix(position.size().width);
  mix(position.size().height);
  mix(static_cast<std::uint64_t>(position.to_move()));
  mix(std::bit_cast<std::uint64_t>(area_komi(position)));
  const Rules& rules = position.rules();
  mix(static_cast<std::uint64_t>(rules.ko));
  for (const bool option : {rules.scoring == Scoring::Area, rules.allows_suicide, rules.has_points_in_seki,
                            rules.has_friendly_pass})
    mix(option ? 1 : 0);
  mix(std::bit_cast<std::uint32_t>(query.advantage));
  mix(query.symmetry);
  if (position.trailing_passes() > 0) mix(static_cast<std::uint64_t>(query.pass_history));

  const int visible = visible_moves(position);
  mix(visible);
  for (const Move move : std::span(position.moves()).last(visible)) mix(move.point.index());
  // Ladders are also read on the two boards before, which these stones and the moves determine.
  const int oldest = std::min(visible, 2);
  for (int age = 0; age <= oldest; ++age) mix(position.ko_before(age).point.index());
  const Grid earlier = position.grid_before(oldest);
  for (const Point point : earlier.points()) {
    const Cell cell = position.grid()[point];
    const bool barred = cell == Cell::Empty && !position.is_legal({position.to_move(), point});
    if (barred || earlier[point] != cell) {
      mix(point.index());
      mix(2 * static_cast<std::uint64_t>(earlier[point]) + (barred ? 1 : 0));
    }
  }
  return key;
}

std::optional<Evaluation> EvaluationCache::find(std::uint64_t key) {
  const std::scoped_lock lock(mutex_);
  const auto found = by_key_.find(key);
  if (found == by_key_.end()) return std::nullopt;
  newest_first_.splice(newest_first_.begin(), newest_first_, found->second);
  return found->second->second;
}

void EvaluationCache::store(std::uint64_t key, const Evaluation& evaluation) {
  const std::scoped_lock lock(mutex_);
  if (by_key_.contains(key)) return;
  newest_first_.emplace_front(key, evaluation);
  by_key_.emplace(key, newest_first_.begin());
  bytes_ += bytes_of(evaluation);
  while (bytes_ > max_bytes_) {
    bytes_ -= bytes_of(newest_first_.back().second);
    by_key_.erase(newest_first_.back().first);
    newest_first_.pop_back();
  }
}

void EvaluationCache::clear() {
  const std::scoped_lock lock(mutex_);
  by_key_.clear();
  newest_first_.clear();
  bytes_ = 0;
}

std::size_t EvaluationCache::bytes() const {
  const std::scoped_lock lock(mutex_);
  return bytes_;
}

Evaluation CachingEvaluator::evaluate(const Query& query) {
  const std::uint64_t key = cache_key(query);
  if (auto known = cache_->find(key)) return *std::move(known);
  Evaluation fresh = inner_->evaluate(query);
  cache_->store(key, fresh);
  return fresh;
}

}  // namespace ponnuki
