#pragma once

#include <cstddef>
#include <cstdint>
#include <list>
#include <memory>
#include <mutex>
#include <optional>
#include <unordered_map>
#include <utility>

#include "net/evaluator.h"

namespace ponnuki {

// A hash of everything that the network's inputs depend on.
std::uint64_t cache_key(const Query& query);

// An LRU cache of evaluations, within a limit of memory. Thread-safe, but all who share one must run the
// same network.
class EvaluationCache {
 public:
  // About 5,000 evaluations of 19x19, or 20,000 of 9x9.
  static constexpr std::size_t kDefaultBytes = std::size_t{16} << 20;

  explicit EvaluationCache(std::size_t max_bytes = kDefaultBytes) : max_bytes_(max_bytes) {}

  std::optional<Evaluation> find(std::uint64_t key);
  void store(std::uint64_t key, const Evaluation& evaluation);
  void clear();
  std::size_t bytes() const;

 private:
  using Entries = std::list<std::pair<std::uint64_t, Evaluation>>;

  std::size_t max_bytes_;
  mutable std::mutex mutex_;
  Entries newest_first_;
  std::unordered_map<std::uint64_t, Entries::iterator> by_key_;
  std::size_t bytes_ = 0;
};

// Answers exactly as the evaluator that it wraps. The symmetry is part of the key, so a
// search gains most when it takes the symmetry from the position's hash.
class CachingEvaluator final : public Evaluator {
 public:
  CachingEvaluator(std::unique_ptr<Evaluator> inner, std::shared_ptr<EvaluationCache> cache)
      : inner_(std::move(inner)), cache_(std::move(cache)) {}

  Evaluation evaluate(const Query& query) override;

 private:
  std::unique_ptr<Evaluator> inner_;
  std::shared_ptr<EvaluationCache> cache_;
};

}  // namespace ponnuki
