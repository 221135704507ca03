#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "net/evaluator.h"
#include "search/analysis.h"
#include "search/budget.h"

namespace ponnuki {

struct SearchRequest {
  Budget budget;
  // The only moves tried at the root, the pass among them if listed. Empty means all.
  std::vector<Point> root_moves;
  // The advantage of the side to move, as in Query: KataGo's playout doubling advantage.
  float advantage = 0;
  // Scales how much points matter beside winning.
  float score_weight = 1;
  // Stop once the rest of the budget could not change the best move.
  bool stop_when_decided = false;
  // Called between evaluations. The search stops when it returns true.
  std::function<bool()> cancelled;
  // Called about every report_seconds.
  std::function<void(const Analysis&)> report;
  double report_seconds = 0;
};

// PUCT search guided by the network. Its tree is bounded, and kept when the next position follows the last.
class GuidedSearch {
 public:
  // Runs a thread for each evaluator. Without a clock, only visits can limit it.
  GuidedSearch(std::vector<Evaluator*> evaluators, std::uint64_t seed, Clock clock = {});
  ~GuidedSearch();

  // For position.to_move().
  Analysis analyse(const Position& position, const SearchRequest& request);

 private:
  class Run;
  struct Memory;

  std::vector<Evaluator*> evaluators_;
  Clock clock_;
  std::unique_ptr<Memory> memory_;
};

}  // namespace ponnuki
