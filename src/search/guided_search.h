#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "net/evaluator.h"
#include "search/analysis.h"
#include "search/budget.h"
#include "search/search_graph.h"
#include "search/steps.h"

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

// A position that a search wants evaluated.
struct Leaf {
  // Differs for each leaf of one GuidedSearch.
  int ticket = 0;
  Position position;
  int symmetry = 0;
  float advantage = 0;

  Query query() const { return {&position, symmetry, PassHistory::HiddenWhenBehind, advantage}; }
};

// PUCT search guided by the network. Its graph is bounded, and kept when the next position follows the last.
// Not thread-safe, though complete() runs threads of its own.
class GuidedSearch final : public Steps {
 public:
  // Without a clock, only visits can limit it.
  GuidedSearch(std::vector<Evaluator*> evaluators, std::uint64_t seed, Clock clock = {},
               const SearchParameters& parameters = kPlainSearch);

  // Takes a new root, for position.to_move(), and makes its first visit. It may come at any time.
  void start(const Position& position, SearchRequest request);
  // Goes on with the same root, whose time starts again.
  void resume(const Budget& budget);
  // Whether the budget is spent and no leaf is out.
  bool is_done() const override { return in_flight_.empty() && is_spent(); }
  // Makes one visit with the first evaluator. It never waits for a leaf that is out.
  void advance() override;
  // Runs a thread for each evaluator.
  void complete() override;
  GuidedSearch* current_search() override { return this; }
  // What has been found since start(), and kept from before.
  Analysis analysis() const;
  // A whole search.
  Analysis analyse(const Position& position, SearchRequest request);

  // For evaluating elsewhere. Nothing when the budget is spent, or the next leaf is one that is out already.
  std::optional<Leaf> take_leaf();
  // Ignores a leaf that is no longer waited for.
  void give_evaluation(int ticket, const Evaluation& evaluation);

  Evaluator& evaluator() const { return *evaluators_.front(); }

 private:
  struct Descent {
    int ticket = 0;
    double started = 0;
    // From the root down to the leaf.
    std::vector<GuidedNode::Edge*> edges;

    GuidedNode& leaf() const { return *edges.back()->child; }
    // A pass at the root never ends the game: the opponent gets to show what it would cost.
    bool ends_game() const;
  };

  double now() const { return clock_ ? clock_() : 0; }
  int symmetry_for(const Position& position) const;
  GuidedNode root_for(const Position& position, const Evaluation& evaluation);
  const GuidedNode* searched_before(const Position& position) const;
  bool is_spent() const;
  bool is_decided(double visits_to_come) const;
  float most_root_share() const;
  Descent descend(Position& position);
  Leaf leaf_of(const Descent& descent, Position position) const;
  void recall_leaves();
  void back_up(const Descent& descent);
  void report_if_due();

  std::vector<Evaluator*> evaluators_;
  std::uint64_t seed_;
  Clock clock_;
  SearchParameters parameters_;
  SearchGraph graph_;
  int tickets_ = 0;

  // Of the present root.
  std::optional<Position> position_;
  SearchRequest request_;
  Utility utility_;
  std::vector<int> symmetries_;
  std::vector<Descent> in_flight_;
  // From the point of view of the side to move, summed over this search's evaluations.
  std::vector<float> ownership_;
  int evaluations_ = 0;
  int evaluations_at_start_ = 0;
  double started_ = 0;
  double reported_ = 0;
  double evaluation_seconds_ = 0;
};

}  // namespace ponnuki
