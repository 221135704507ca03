#include "search/guided_search.h"

#include <algorithm>
#include <cmath>
#include <condition_variable>
#include <mutex>
#include <ranges>
#include <thread>
#include <utility>

#include "net/symmetry.h"
#include "rules/life.h"
#include "rules/random.h"
#include "rules/score.h"
#include "search/root_moves.h"
#include "search/visit_lead.h"

namespace ponnuki {
namespace {

// The most nodes in a graph, and the most moves kept at a node below the root, where rarer moves would seldom
// be reached anyway. Together they bound the graph at about 80 MB in a browser.
constexpr int kMaxGuidedVisits = 100'000;
constexpr std::size_t kMaxInnerEdges = 40;
// A search with only one move to choose stops after this many visits, which it needs only to estimate the
// lead. By judgement.
constexpr int kVisitsForOnlyMove = 8;

void normalise_priors(std::vector<GuidedNode::Edge>& edges) {
  float total = 0;
  for (auto& edge : edges) total += edge.prior = std::max(edge.prior, 1e-9F);
  for (auto& edge : edges) edge.prior /= total;
}

std::vector<GuidedNode::Edge> edges_of(const Evaluation& evaluation, Size size, std::size_t limit,
                                       float temperature) {
  std::vector<std::pair<float, int>> moves;
  moves.reserve(evaluation.policy.size());
  for (int offset = 0; offset <= size.area(); ++offset) {
    if (evaluation.policy[offset] >= 0) moves.emplace_back(evaluation.policy[offset], offset);
  }
  std::vector<GuidedNode::Edge> edges(std::min(limit, moves.size()));
  std::ranges::nth_element(moves, moves.begin() + std::ssize(edges), std::greater());
  std::ranges::sort(moves.begin(), moves.begin() + std::ssize(edges), std::greater());
  for (std::size_t i = 0; i < edges.size(); ++i)
    edges[i] = {.point = size.point_at(moves[i].second), .prior = moves[i].first};
  if (temperature == 1) return edges;
  for (auto& edge : edges) edge.prior = std::pow(edge.prior, 1 / temperature);
  normalise_priors(edges);
  return edges;
}

// From Black's point of view.
Outcome outcome_of(const Evaluation& evaluation, Colour mover) {
  const Outcome own{evaluation.win, evaluation.lead, evaluation.score_mean, evaluation.score_stdev,
                    evaluation.no_result};
  return mover == Colour::Black ? own : own.for_opponent();
}

// The result of a game under area scoring, counted as in the network's training: every stone counts unless it
// lies in pass-alive territory.
Outcome final_outcome(const Position& position) {
  const Grid& grid = position.grid();
  const Grid safe = pass_alive_area(grid, position.rules().allows_suicide);
  std::vector<Point> dead;
  for (const Point point : grid.points()) {
    if (is_stone(grid[point]) && is_stone(safe[point]) && safe[point] != grid[point]) dead.push_back(point);
  }
  const auto lead = static_cast<float>(score(position, dead).black_lead());
  return {lead > 0 ? 1 : lead < 0 ? 0 : 0.5F, lead, lead, 0};
}

// Under territory scoring dead stones stay on the board, so even a finished game needs the network.
std::optional<Outcome> outcome_by_rules(const Position& position, bool has_ended) {
  if (position.is_in_long_cycle()) return Outcome{.win = 0.5F, .no_result = 1};
  if (has_ended && position.rules().scoring == Scoring::Area) return final_outcome(position);
  return std::nullopt;
}

}  // namespace

bool GuidedSearch::Descent::ends_game() const {
  return edges.size() >= 2 && edges.back()->point.is_pass() && edges[edges.size() - 2]->point.is_pass();
}

GuidedSearch::GuidedSearch(std::vector<Evaluator*> evaluators, std::uint64_t seed, Clock clock,
                           const SearchParameters& parameters)
    : evaluators_(std::move(evaluators)),
      seed_(seed),
      clock_(std::move(clock)),
      parameters_(parameters),
      graph_(parameters) {}

void GuidedSearch::start(const Position& position, SearchRequest request) {
  recall_leaves();
  started_ = reported_ = now();
  const float black_advantage = request.advantage * static_cast<float>(sign_of(position.to_move()));
  const bool values_alike =
      position_ && black_advantage == request_.advantage * static_cast<float>(sign_of(position_->to_move()));
  const GuidedNode* old = values_alike ? searched_before(position) : nullptr;
  request_ = std::move(request);

  Evaluation evaluation =
      evaluator().evaluate({&position, symmetry_for(position), PassHistory::Hidden, request_.advantage});
  GuidedNode root = root_for(position, evaluation);
  for (GuidedNode::Edge& edge : root.edges) {
    // The pass is searched afresh, because deeper down it may have ended the game.
    if (old == nullptr || edge.point.is_pass()) continue;
    const auto same = std::ranges::find(old->edges, edge.point, &GuidedNode::Edge::point);
    if (same == old->edges.end()) continue;
    edge.child = same->child;
    edge.visits = same->visits;
    root.visits += same->visits;
  }
  utility_ = Utility(position.size(), root.outcome.score_mean, request_.score_weight);
  graph_.set_root(std::move(root), utility_);
  position_ = position;
  ownership_ = std::move(evaluation.ownership);
  evaluations_ = 1;
  evaluations_at_start_ = 0;
  evaluation_seconds_ = 0;
}

void GuidedSearch::resume(const Budget& budget) {
  recall_leaves();
  request_.budget = budget;
  started_ = now();
  evaluations_at_start_ = evaluations_;
  evaluation_seconds_ = 0;
}

// Differs from board to board, but is the same whenever a board comes up again, so that the cache has it.
int GuidedSearch::symmetry_for(const Position& position) const {
  return Random(seed_ ^ position.board().hash()).below(kSymmetries);
}

GuidedNode GuidedSearch::root_for(const Position& position, const Evaluation& evaluation) {
  auto edges = edges_of(evaluation, position.size(), kMaxArea + 1, parameters_.policy_temperature);
  if (!request_.root_moves.empty()) {
    std::erase_if(edges,
                  [&](const auto& edge) { return !std::ranges::contains(request_.root_moves, edge.point); });
    if (edges.empty()) edges.push_back({.point = Point::pass()});
    normalise_priors(edges);
  }
  symmetries_ = parameters_.prunes_symmetries ? symmetries_of(position.grid(), edges) : std::vector<int>();
  merge_symmetric_edges(edges, symmetries_, position.size());
  return {.edges = std::move(edges),
          .outcome = outcome_of(evaluation, position.to_move()),
          .visits = 1,
          .to_move = position.to_move()};
}

// The node of the present graph that stands for `position`, if there is one.
const GuidedNode* GuidedSearch::searched_before(const Position& position) const {
  const std::vector<Move>& known = position_->moves();
  if (position.komi() != position_->komi() || position.rules() != position_->rules() ||
      position.setup() != position_->setup() ||
      std::ranges::mismatch(known, position.moves()).in1 != known.end()) {
    return nullptr;
  }
  const GuidedNode* node = graph_.follow(std::span(position.moves()).subspan(known.size()));
  return node != nullptr && node->to_move == position.to_move() ? node : nullptr;
}

bool GuidedSearch::is_spent() const {
  if (request_.cancelled && request_.cancelled()) return true;
  const int visits = graph_.root().visits + static_cast<int>(in_flight_.size());
  double left = std::min(request_.budget.visits.value_or(kMaxGuidedVisits), kMaxGuidedVisits) - visits;
  if (request_.budget.seconds && clock_) {
    const double spent = now() - started_;
    const double spare = *request_.budget.seconds - spent - evaluation_seconds_;
    left = spare <= 0
               ? 0
               : std::min(left, 1 + (evaluations_ - evaluations_at_start_) * spare / std::max(spent, 1e-6));
  }
  return left <= 0 || graph_.size() >= kMaxGuidedVisits ||
         (request_.stop_when_decided && !request_.budget.spend_all && is_decided(left));
}

bool GuidedSearch::is_decided(double visits_to_come) const {
  const auto& edges = graph_.root().edges;
  const VisitLead visit_lead(edges, &GuidedNode::Edge::visits);
  return visit_lead.second + visits_to_come < double{parameters_.rival_visit_share} * visit_lead.most ||
         (edges.size() == 1 && visit_lead.most >= kVisitsForOnlyMove);
}

// To choose between the best moves, it pays to search them about equally. But against a clock, the visits
// that the move played keeps for the next search are worth more than that.
float GuidedSearch::most_root_share() const {
  return request_.stop_when_decided && !request_.budget.seconds ? parameters_.most_root_share : 1;
}

// Walks from the root to a node without edges, and plays the moves on `position`. A transposition does not
// end the walk, so that each visit still learns of one new position.
GuidedSearch::Descent GuidedSearch::descend(Position& position) {
  Descent descent{.ticket = ++tickets_, .started = now()};
  for (GuidedNode* node = &graph_.root(); !node->edges.empty();) {
    const bool is_root = descent.edges.empty();
    GuidedNode::Edge& edge = node->select(parameters_, is_root, is_root ? most_root_share() : 1);
    position.force({position.to_move(), edge.point}).value();
    if (edge.child == nullptr) edge.child = &graph_.child_for(*node, position);
    descent.edges.push_back(&edge);
    node = edge.child;
  }
  return descent;
}

Leaf GuidedSearch::leaf_of(const Descent& descent, Position position) const {
  // 0 - x, since the cache would take a negative zero for another advantage.
  const float advantage =
      position.to_move() == position_->to_move() ? request_.advantage : 0 - request_.advantage;
  const int symmetry = symmetry_for(position);
  return {descent.ticket, std::move(position), symmetry, advantage};
}

std::optional<Leaf> GuidedSearch::take_leaf() {
  while (!is_spent()) {
    Position position = *position_;
    Descent descent = descend(position);
    GuidedNode& leaf = descent.leaf();
    if (leaf.is_waiting) break;
    if (leaf.visits == 0) {
      const auto outcome = outcome_by_rules(position, descent.ends_game());
      if (!outcome) {
        leaf.is_waiting = true;
        for (GuidedNode::Edge* edge : descent.edges) ++edge->in_flight;
        in_flight_.push_back(std::move(descent));
        return leaf_of(in_flight_.back(), std::move(position));
      }
      leaf.outcome = *outcome;
    }
    back_up(descent);
  }
  return std::nullopt;
}

void GuidedSearch::give_evaluation(int ticket, const Evaluation& evaluation) {
  const auto descent = std::ranges::find(in_flight_, ticket, &Descent::ticket);
  if (descent == in_flight_.end()) return;
  evaluation_seconds_ = now() - descent->started;
  for (GuidedNode::Edge* edge : descent->edges) --edge->in_flight;
  GuidedNode& leaf = descent->leaf();
  leaf.is_waiting = false;
  const std::vector<GuidedNode::Edge*>& path = descent->edges;
  const GuidedNode& parent = path.size() > 1 ? *path[path.size() - 2]->child : graph_.root();
  leaf.outcome = parent.steadied(outcome_of(evaluation, leaf.to_move), *path.back(), parameters_);
  if (!descent->ends_game()) {
    leaf.edges = edges_of(evaluation, position_->size(), kMaxInnerEdges, parameters_.policy_temperature);
    const float side = leaf.to_move == position_->to_move() ? 1 : -1;
    for (std::size_t i = 0; i < ownership_.size(); ++i) ownership_[i] += side * evaluation.ownership[i];
    ++evaluations_;
  }
  back_up(*descent);
  in_flight_.erase(descent);
  report_if_due();
}

void GuidedSearch::recall_leaves() {
  for (const Descent& descent : in_flight_) {
    descent.leaf().is_waiting = false;
    for (GuidedNode::Edge* edge : descent.edges) --edge->in_flight;
  }
  in_flight_.clear();
}

void GuidedSearch::back_up(const Descent& descent) {
  descent.leaf().own_utility = utility_.of(descent.leaf().outcome);
  for (GuidedNode::Edge* edge : descent.edges | std::views::reverse) {
    ++edge->visits;
    ++edge->child->visits;
    edge->child->update(parameters_);
  }
  ++graph_.root().visits;
  graph_.root().update(parameters_);
}

void GuidedSearch::report_if_due() {
  if (!request_.report || now() - reported_ < request_.report_seconds) return;
  reported_ = now();
  request_.report(analysis());
}

void GuidedSearch::advance() {
  std::optional<Leaf> leaf = take_leaf();
  if (!leaf && (in_flight_.empty() || is_spent())) return recall_leaves();
  if (!leaf) {
    // Whoever has the oldest leaf may be busy or gone, and there is nothing else to do.
    Position position = *position_;
    for (const GuidedNode::Edge* edge : in_flight_.front().edges)
      position.force({position.to_move(), edge->point}).value();
    leaf = leaf_of(in_flight_.front(), std::move(position));
  }
  give_evaluation(leaf->ticket, evaluator().evaluate(leaf->query()));
}

// The threads share the graph under one lock, which they do not hold while the network runs.
void GuidedSearch::complete() {
  recall_leaves();
  std::mutex mutex;
  std::condition_variable progress;
  const auto work = [&](Evaluator* evaluator) {
    std::unique_lock lock(mutex);
    for (auto leaf = take_leaf(); leaf || !in_flight_.empty(); leaf = take_leaf()) {
      if (!leaf) {
        progress.wait(lock);
        continue;
      }
      lock.unlock();
      const Evaluation evaluation = evaluator->evaluate(leaf->query());
      lock.lock();
      give_evaluation(leaf->ticket, evaluation);
      progress.notify_all();
    }
  };
  std::vector<std::thread> helpers;
  for (Evaluator* evaluator : std::span(evaluators_).subspan(1)) helpers.emplace_back(work, evaluator);
  work(evaluators_.front());
  for (std::thread& helper : helpers) helper.join();
}

Analysis GuidedSearch::analysis() const {
  const GuidedNode& root = graph_.root();
  const bool is_black = root.to_move == Colour::Black;
  Analysis found{
      .candidates = with_images(ranked_candidates(root, parameters_), symmetries_, position_->size()),
      .visits = root.visits,
      .win = is_black ? root.means.win : 1 - root.means.win,
      .lead = is_black ? root.means.lead : -root.means.lead,
      .ownership = ownership_};
  // Only one of each set of equivalent moves was searched, which must not make the ownership lopsided.
  const Size size = position_->size();
  for (const int symmetry : symmetries_) {
    for (const Point point : size.points())
      found.ownership[size.offset(point)] += ownership_[size.offset(under_symmetry(point, symmetry, size))];
  }
  for (float& share : found.ownership) share /= static_cast<float>(evaluations_ * (1 + symmetries_.size()));
  return found;
}

Analysis GuidedSearch::analyse(const Position& position, SearchRequest request) {
  start(position, std::move(request));
  complete();
  return analysis();
}

}  // namespace ponnuki
