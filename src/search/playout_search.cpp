#include "search/playout_search.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "search/playout.h"
#include "search/playout_prior.h"
#include "search/playout_summary.h"
#include "search/visit_lead.h"

namespace ponnuki {
namespace {

// The numbers in this file were chosen by judgement, and checked by Hard's matches in docs/opponents.md.

// A leaf gets children at this many visits. Waiting saves the cost of priors for moves that are soon dropped.
constexpr int kVisitsBeforeExpanding = 6;
// The RAVE equivalence parameter: the visits at which a move's own record and its all-moves-as-first record
// weigh about the same.
constexpr float kRaveEquivalence = 2500;
// Bounds the tree at 28 MB. A full tree stops growing, and the search goes on in it.
constexpr std::size_t kMaxPlayoutNodes = 1'000'000;
// The share of a playout's reward that depends on its margin and not just on who won, so that a decided game
// is still played sensibly.
constexpr float kMarginShare = 0.06F;
// How often the search asks whether it can stop, which ends a step.
constexpr int kPlayoutsBetweenClockChecks = 16;
// Dynamic komi is set so that the mover wins at least the first and at most the second of these percentages
// of playouts.
constexpr int kFewestWinsPercent = 20;
constexpr int kMostWinsPercent = 88;
// Dynamic komi is measured by a quarter as many playouts as the search may make, within these limits.
constexpr int kFewestKomiPlayouts = 16;
constexpr int kMostKomiPlayouts = 96;

struct RaveNode {
  Point point;
  std::uint16_t child_count = 0;
  int first_child = 0;
  int visits = 0;
  // From the point of view of whoever plays `point`, the prior included.
  float games = 0;
  float wins = 0;
  float rave_games = 0;
  float rave_wins = 0;

  // The move's own win rate blended with its RAVE win rate, by Gelly and Silver's minimum-error schedule
  // (2011).
  float value() const {
    const float beta = rave_games / (rave_games + games + rave_games * games * (1 / kRaveEquivalence));
    return (1 - beta) * wins / games + beta * rave_wins / rave_games;
  }
};

class RaveTree {
 public:
  RaveTree(const Position& position, const std::vector<Point>& moves, Random& random)
      : position_(position),
        random_(random),
        board_(position.board()),
        komi_(playout_komi(position, position.to_move())),
        dynamic_komi_(komi_) {
    const bool follows = position.move_count() > 0 && position.moves().back().colour != position.to_move();
    last_ = {opponent(position.to_move()), follows ? position.moves().back().point : Point::pass()};
    nodes_.emplace_back();
    add_children(0, last_, moves);
    root_results_.resize(moves.size());
  }

  // When nearly every playout is won or lost, results cannot tell moves apart. The search then plays with a
  // komi at which the game is closer.
  void set_dynamic_komi(int playouts) {
    const auto leads = run_playouts(position_.board(), position_.to_move(), playouts, random_).black_leads;
    const bool black = position_.to_move() == Colour::Black;
    const double low =
        leads[leads.size() * (black ? 100 - kMostWinsPercent : kFewestWinsPercent) / 100] - 0.5;
    const double high =
        leads[leads.size() * (black ? 100 - kFewestWinsPercent : kMostWinsPercent) / 100] + 0.5;
    dynamic_komi_ = std::clamp(dynamic_komi_, low, high);
  }

  void play_once() {
    board_ = position_.board();
    first_played_ = {};
    path_.assign(1, 0);
    Move last = last_;
    int ply = 0;
    const auto note = [&](Move move) {
      ++ply;
      if (first_played_[move.point] == 0)
        first_played_[move.point] = static_cast<std::int16_t>(sign_of(move.colour) * ply);
    };
    while (nodes_[path_.back()].child_count > 0) {
      const int chosen = best_child(path_.back());
      const bool ends_game = last.point.is_pass() && nodes_[chosen].point.is_pass();
      last = {opponent(last.colour), nodes_[chosen].point};
      board_.play(last);
      note(last);
      path_.push_back(chosen);
      if (nodes_[chosen].visits == kVisitsBeforeExpanding && !ends_game) expand(chosen, last);
    }
    Playout(board_, random_).finish(last, note);
    back_up(final_black_lead(board_.grid()));
  }

  VisitLead visit_lead() const { return {children(0), &RaveNode::visits}; }

  PlayoutChoice choice() const {
    const auto moves = children(0);
    const auto best = std::ranges::max_element(moves, {}, &RaveNode::visits);
    const RootResult& result = root_results_[best - moves.begin()];
    return {best->point, nodes_[0].visits, result.wins / best->visits, result.leads / best->visits};
  }

 private:
  // A root move's results at the true komi.
  struct RootResult {
    double wins = 0;
    double leads = 0;
  };

  std::span<const RaveNode> children(int node) const {
    return std::span(nodes_).subspan(nodes_[node].first_child, nodes_[node].child_count);
  }

  int best_child(int node) const {
    int best = 0;
    float highest = -1;
    int index = nodes_[node].first_child;
    for (const RaveNode& child : children(node)) {
      const float value = child.value();
      if (value > highest) {
        highest = value;
        best = index;
      }
      ++index;
    }
    return best;
  }

  void expand(int node, Move last) {
    if (nodes_.size() + kMaxArea >= kMaxPlayoutNodes) return;
    const Colour colour = opponent(last.colour);
    options_.assign(1, Point::pass());
    for (const Point point : board_.empty_points()) {
      if (board_.allows({colour, point}) && !board_.grid().is_eye(point, colour)) options_.push_back(point);
    }
    add_children(node, last, options_);
  }

  void add_children(int node, Move last, const std::vector<Point>& points) {
    const PlayoutPriors priors(board_, last);
    nodes_[node].first_child = static_cast<int>(nodes_.size());
    nodes_[node].child_count = static_cast<std::uint16_t>(points.size());
    for (const Point point : points) {
      const Prior prior = priors.of(point);
      const float games = prior.wins + prior.losses;
      nodes_.push_back(
          {.point = point, .games = games, .wins = prior.wins, .rave_games = games, .rave_wins = prior.wins});
    }
  }

  float black_reward(int black_lead) const {
    const auto margin = static_cast<float>(black_lead - dynamic_komi_);
    const float result = margin > 0 ? 1 : margin < 0 ? 0 : 0.5F;
    const float scale = std::sqrt(static_cast<float>(board_.size().area()));
    return (1 - kMarginShare) * result + kMarginShare * (0.5F + 0.5F * margin / (std::abs(margin) + scale));
  }

  void back_up(int black_lead) {
    Colour mover = position_.to_move();
    const double lead = sign_of(mover) * (black_lead - komi_);
    RootResult& result = root_results_[path_[1] - 1];
    result.wins += lead > 0 ? 1 : lead < 0 ? 0 : 0.5;
    result.leads += lead;

    const float for_black = black_reward(black_lead);
    ++nodes_[0].visits;
    for (int depth = 1; depth < static_cast<int>(path_.size()); ++depth, mover = opponent(mover)) {
      const float reward = mover == Colour::Black ? for_black : 1 - for_black;
      RaveNode& played = nodes_[path_[depth]];
      ++played.visits;
      played.games += 1;
      played.wins += reward;
      const RaveNode& parent = nodes_[path_[depth - 1]];
      for (RaveNode& sibling : std::span(nodes_).subspan(parent.first_child, parent.child_count)) {
        const float credit = sign_of(mover) * first_played_[sibling.point] >= depth ? 1 : 0;
        sibling.rave_games += credit;
        sibling.rave_wins += credit * reward;
      }
    }
  }

  const Position& position_;
  Random& random_;
  Board board_;
  Move last_;
  double komi_;
  // The lead that Black must pass for a game to count as won.
  double dynamic_komi_;
  std::vector<RaveNode> nodes_;
  std::vector<RootResult> root_results_;
  std::vector<int> path_;
  std::vector<Point> options_;
  // The ply at which each point was first played in this game, negative for White.
  PointMap<std::int16_t> first_played_;
};

}  // namespace

Task<PlayoutChoice> search_playouts(const Position& position, const std::vector<Point>& moves, Budget budget,
                                    const Clock& clock, Random& random) {
  const double start = budget.seconds ? clock() : 0;
  RaveTree tree(position, moves, random);
  tree.set_dynamic_komi(budget.visits ? std::clamp(*budget.visits / 4, kFewestKomiPlayouts, kMostKomiPlayouts)
                                      : kMostKomiPlayouts);
  for (int played = 1;; ++played) {
    tree.play_once();
    if (budget.visits && played >= *budget.visits) break;
    if (played % kPlayoutsBetweenClockChecks != 0) continue;
    co_await kEndOfStep;
    double left = budget.visits ? *budget.visits - played : HUGE_VAL;
    if (budget.seconds) {
      const double spent = std::max(clock() - start, 1e-6);
      left = std::min(left, played * (*budget.seconds - spent) / spent);
    }
    if (left <= (budget.spend_all ? 0 : tree.visit_lead().gap())) break;
  }
  co_return tree.choice();
}

}  // namespace ponnuki
