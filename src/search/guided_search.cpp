#include "search/guided_search.h"

#include <algorithm>
#include <cmath>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include "rules/life.h"
#include "rules/random.h"
#include "rules/score.h"
#include "search/guided_node.h"
#include "search/visit_lead.h"

namespace ponnuki {
namespace {

// The most visits in a tree, and the most moves kept at a node below the root, where rarer moves would seldom
// be reached anyway. Together they bound the tree at about 75 MB.
constexpr int kMaxGuidedVisits = 100'000;
constexpr std::size_t kMaxInnerEdges = 40;
// A search with only one move to choose stops after this many visits, which it needs only to estimate the
// lead. By judgement.
constexpr int kVisitsForOnlyMove = 8;

std::vector<GuidedNode::Edge> edges_of(const Evaluation& evaluation, Size size, std::size_t limit) {
  std::vector<std::pair<float, int>> moves;
  for (int offset = 0; offset <= size.area(); ++offset) {
    if (evaluation.policy[offset] >= 0) moves.emplace_back(evaluation.policy[offset], offset);
  }
  std::vector<GuidedNode::Edge> edges(std::min(limit, moves.size()));
  std::ranges::partial_sort(moves, moves.begin() + std::ssize(edges), std::greater());
  for (std::size_t i = 0; i < edges.size(); ++i) edges[i] = {size.point_at(moves[i].second), moves[i].first};
  return edges;
}

Outcome outcome_of(const Evaluation& evaluation) {
  return {evaluation.win, evaluation.lead, evaluation.score_mean, evaluation.score_stdev,
          evaluation.no_result};
}

// The result of a game under area scoring, counted as in the network's training: every stone counts unless it
// lies in pass-alive territory.
Outcome final_outcome(const Position& position, Colour side) {
  const Grid& grid = position.grid();
  const Grid safe = pass_alive_area(grid, position.rules().allows_suicide);
  std::vector<Point> dead;
  for (const Point point : grid.points()) {
    if (is_stone(grid[point]) && is_stone(safe[point]) && safe[point] != grid[point]) dead.push_back(point);
  }
  const auto lead = static_cast<float>(sign_of(side) * score(position, dead).black_lead());
  return {lead > 0 ? 1 : lead < 0 ? 0 : 0.5F, lead, lead, 0};
}

}  // namespace

// What lasts from one search to the next.
struct GuidedSearch::Memory {
  std::uint64_t seed;
  std::unique_ptr<GuidedNode> root;
  std::optional<Position> position;
  // From Black's point of view.
  float advantage = 0;

  // The part of the old tree that lies under `next`, if there is one.
  std::unique_ptr<GuidedNode> take_subtree(const Position& next) {
    auto node = std::move(root);
    if (!node || next.komi() != position->komi() || next.rules() != position->rules() ||
        next.setup() != position->setup() ||
        std::ranges::mismatch(position->moves(), next.moves()).in1 != position->moves().end()) {
      return nullptr;
    }
    Colour mover = position->to_move();
    for (const Move move : std::span(next.moves()).subspan(position->moves().size())) {
      const auto edge = std::ranges::find(node->edges, move.point, &GuidedNode::Edge::point);
      if (move.colour != mover || edge == node->edges.end() || !edge->child) return nullptr;
      node = std::exchange(edge->child, nullptr);
      mover = opponent(mover);
    }
    return mover == next.to_move() ? std::move(node) : nullptr;
  }
};

// One search. Threads share the tree under one lock, which they do not hold while the network runs.
class GuidedSearch::Run {
 public:
  Run(const Position& position, const SearchRequest& request, Memory& memory, const Clock& clock)
      : position_(position),
        request_(request),
        memory_(memory),
        clock_(clock),
        started_(now()),
        reported_(started_) {}

  void create_root(Evaluator& evaluator) {
    const Evaluation evaluation =
        evaluator.evaluate({&position_, symmetry_for(position_), PassHistory::Hidden, request_.advantage});
    ownership_ = evaluation.ownership;
    auto root = std::make_unique<GuidedNode>();
    root->edges = root_edges(evaluation);
    root->outcome = outcome_of(evaluation);
    utility_ = Utility(position_.size(), evaluation.score_mean, request_.score_weight);

    const float advantage = request_.advantage * static_cast<float>(sign_of(position_.to_move()));
    const auto old = memory_.take_subtree(position_);
    const bool flip = old && memory_.position->to_move() != position_.to_move();
    if (old && advantage == memory_.advantage) adopt_children(*root, *old);
    if (flip) root->outcome = root->outcome.for_opponent();
    root->recompute_totals(utility_, flip);
    memory_.root = std::move(root);
    memory_.position = position_;
    memory_.advantage = advantage;
  }

  void work(Evaluator& evaluator, bool reports) {
    std::unique_lock lock(mutex_);
    while (!is_over()) {
      std::optional<Descent> descent = descend();
      if (!descent) {
        progress_.wait(lock);
        continue;
      }
      lock.unlock();
      const double before = now();
      evaluate(*descent, evaluator);
      lock.lock();
      evaluation_seconds_ = now() - before;
      back_up(*descent);
      progress_.notify_all();
      if (reports && request_.report && now() - reported_ >= request_.report_seconds) {
        reported_ = now();
        request_.report(analysis());
      }
    }
  }

  Analysis analysis() const {
    const auto& totals = memory_.root->totals;
    Analysis found{memory_.root->candidates(), totals.visits, totals.mean(totals.win),
                   totals.mean(totals.lead), ownership_};
    for (float& share : found.ownership) share /= static_cast<float>(evaluations_);
    return found;
  }

 private:
  struct Descent {
    // From the root down to the leaf.
    std::vector<GuidedNode*> path;
    std::vector<Point> points;
    // From the point of view of the side to move at the root.
    Outcome outcome;
    std::vector<GuidedNode::Edge> edges;
    std::vector<float> ownership;

    int side() const { return points.size() % 2 == 0 ? 1 : -1; }
    // A pass at the root never ends the game: the opponent gets to show what it would cost.
    bool ends_game() const {
      return points.size() >= 2 && points.back().is_pass() && points[points.size() - 2].is_pass();
    }
  };

  double now() const { return clock_ ? clock_() : 0; }

  // Differs from board to board, but is the same whenever a board comes up again, so that the cache has it.
  int symmetry_for(const Position& position) const {
    return Random(memory_.seed ^ position.board().hash()).below(kSymmetries);
  }

  std::vector<GuidedNode::Edge> root_edges(const Evaluation& evaluation) const {
    auto edges = edges_of(evaluation, position_.size(), kMaxArea + 1);
    if (request_.root_moves.empty()) return edges;
    std::erase_if(edges,
                  [&](const auto& edge) { return !std::ranges::contains(request_.root_moves, edge.point); });
    if (edges.empty()) edges.push_back({Point::pass(), 1});
    float total = 0;
    for (auto& edge : edges) total += edge.prior = std::max(edge.prior, 1e-9F);
    for (auto& edge : edges) edge.prior /= total;
    return edges;
  }

  // The pass is searched afresh, because deeper down it may have ended the game.
  static void adopt_children(GuidedNode& root, GuidedNode& old) {
    for (auto& edge : root.edges) {
      const auto same = std::ranges::find(old.edges, edge.point, &GuidedNode::Edge::point);
      if (same != old.edges.end() && !edge.point.is_pass()) edge.child = std::move(same->child);
    }
  }

  int visits_left() const {
    const GuidedNode& root = *memory_.root;
    return std::min(request_.budget.visits.value_or(kMaxGuidedVisits), kMaxGuidedVisits) -
           root.totals.visits - root.in_flight;
  }

  bool is_over() const {
    if (request_.cancelled && request_.cancelled()) return true;
    double left = visits_left();
    if (request_.budget.seconds && clock_) {
      const double spent = now() - started_;
      const double spare = *request_.budget.seconds - spent - evaluation_seconds_;
      left = spare <= 0 ? 0 : std::min(left, 1 + evaluations_ * spare / std::max(spent, 1e-6));
    }
    return left <= 0 || (request_.stop_when_decided && !request_.budget.spend_all && is_decided(left));
  }

  bool is_decided(double visits_to_come) const {
    const auto& edges = memory_.root->edges;
    const VisitLead visit_lead(edges, &GuidedNode::Edge::visits);
    return visit_lead.gap() > visits_to_come || (edges.size() == 1 && visit_lead.most >= kVisitsForOnlyMove);
  }

  // Walks from the root to a leaf. Nothing when another thread is already evaluating that leaf.
  std::optional<Descent> descend() const {
    Descent descent{.path = {memory_.root.get()}};
    while (!descent.path.back()->edges.empty()) {
      auto& edge = descent.path.back()->select(descent.side(), descent.points.empty());
      if (!edge.child) edge.child = std::make_unique<GuidedNode>();
      descent.path.push_back(edge.child.get());
      descent.points.push_back(edge.point);
    }
    if (descent.path.back()->in_flight > 0) return std::nullopt;
    for (GuidedNode* node : descent.path) ++node->in_flight;
    return descent;
  }

  void evaluate(Descent& descent, Evaluator& evaluator) const {
    Position leaf = position_;
    for (const Point point : descent.points) leaf.force({leaf.to_move(), point}).value();
    if (leaf.is_in_long_cycle()) {
      descent.outcome = {.win = 0.5F, .no_result = 1};
      return;
    }
    // Under territory scoring dead stones stay on the board, so even a finished game needs the network.
    if (descent.ends_game() && leaf.rules().scoring == Scoring::Area) {
      descent.outcome = final_outcome(leaf, position_.to_move());
      return;
    }
    Evaluation result = evaluator.evaluate({&leaf, symmetry_for(leaf), PassHistory::HiddenWhenBehind,
                                            request_.advantage * static_cast<float>(descent.side())});
    descent.outcome = descent.side() > 0 ? outcome_of(result) : outcome_of(result).for_opponent();
    if (descent.ends_game()) return;
    descent.edges = edges_of(result, position_.size(), kMaxInnerEdges);
    descent.ownership = std::move(result.ownership);
  }

  void back_up(Descent& descent) {
    GuidedNode& leaf = *descent.path.back();
    leaf.edges = std::move(descent.edges);
    leaf.outcome = descent.outcome;
    leaf.own_utility = utility_.of(leaf.outcome);
    for (GuidedNode* node : descent.path) {
      --node->in_flight;
      node->totals.add(leaf.outcome, leaf.own_utility);
    }
    if (descent.ownership.empty()) return;
    ++evaluations_;
    for (std::size_t i = 0; i < ownership_.size(); ++i)
      ownership_[i] += static_cast<float>(descent.side()) * descent.ownership[i];
  }

  const Position& position_;
  const SearchRequest& request_;
  Memory& memory_;
  const Clock& clock_;
  double started_;
  double reported_;
  double evaluation_seconds_ = 0;
  Utility utility_;
  // Summed over this search's evaluations.
  std::vector<float> ownership_;
  int evaluations_ = 1;
  std::mutex mutex_;
  std::condition_variable progress_;
};

GuidedSearch::GuidedSearch(std::vector<Evaluator*> evaluators, std::uint64_t seed, Clock clock)
    : evaluators_(std::move(evaluators)), clock_(std::move(clock)), memory_(std::make_unique<Memory>(seed)) {}

GuidedSearch::~GuidedSearch() = default;

Analysis GuidedSearch::analyse(const Position& position, const SearchRequest& request) {
  Run run(position, request, *memory_, clock_);
  run.create_root(*evaluators_.front());
  std::vector<std::thread> helpers;
  for (Evaluator* evaluator : std::span(evaluators_).subspan(1)) {
    helpers.emplace_back([&run, evaluator] { run.work(*evaluator, false); });
  }
  run.work(*evaluators_.front(), true);
  for (std::thread& helper : helpers) helper.join();
  return run.analysis();
}

}  // namespace ponnuki
