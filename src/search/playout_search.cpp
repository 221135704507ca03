#include "search/playout_search.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "search/playout.h"
#include "search/playout_prior.h"
#include "search/survey.h"
#include "search/visit_race.h"

namespace ponnuki {
namespace {

constexpr int kVisitsBeforeExpanding = 6;
// Visits at which a move's own record and its all-moves-as-first record weigh about the same.
constexpr float kRaveEquivalence = 2500;
// 28 MB. A full tree goes on refining what it has.
constexpr std::size_t kMaxPlayoutNodes = 1'000'000;
// The share of a result that is the margin, so that a decided game is still played sensibly.
constexpr float kMarginShare = 0.06F;
constexpr int kPlayoutsBetweenClockChecks = 16;

struct RaveNode {
  Point point;
  std::uint16_t child_count = 0;
  int first_child = 0;
  int visits = 0;
  // For whoever plays `point`, the prior included.
  float games = 0;
  float wins = 0;
  float rave_games = 0;
  float rave_wins = 0;

  // Gelly and Silver's schedule of least error (2011).
  float urgency() const {
    const float beta = rave_games / (rave_games + games + rave_games * games * (1 / kRaveEquivalence));
    return (1 - beta) * wins / games + beta * rave_wins / rave_games;
  }
};

class RaveTree {
 public:
  RaveTree(const Position& position, const std::vector<Point>& moves, Random& random)
      : position_(position), random_(random), board_(position.board()), par_(position.komi()) {
    const bool follows = position.move_count() > 0 && position.moves().back().colour != position.to_move();
    last_ = {opponent(position.to_move()), follows ? position.moves().back().point : Point::pass()};
    nodes_.emplace_back();
    add_children(0, last_, moves);
    records_.resize(moves.size());
  }

  // When nearly every game is won or lost, results cannot tell moves apart: aim at a nearer score.
  void set_par(int playouts) {
    const auto leads = survey_playouts(position_.board(), position_.to_move(), playouts, random_).black_leads;
    const bool black = position_.to_move() == Colour::Black;
    const double low = leads[leads.size() * (black ? 12 : 20) / 100] - 0.5;
    const double high = leads[leads.size() * (black ? 80 : 88) / 100] + 0.5;
    par_ = std::clamp(par_, low, high);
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
      const int chosen = most_urgent_child(path_.back());
      const bool ends_game = last.point.is_pass() && nodes_[chosen].point.is_pass();
      last = {opponent(last.colour), nodes_[chosen].point};
      board_.play(last);
      note(last);
      path_.push_back(chosen);
      if (nodes_[chosen].visits == kVisitsBeforeExpanding && !ends_game) expand(chosen, last);
    }
    Playout(board_, random_).finish(last, note);
    learn(final_black_lead(board_.grid()));
  }

  VisitRace race() const { return {children(0), &RaveNode::visits}; }

  PlayoutChoice choice() const {
    const auto moves = children(0);
    const auto best = std::ranges::max_element(moves, {}, &RaveNode::visits);
    const Record& record = records_[best - moves.begin()];
    return {best->point, nodes_[0].visits, record.wins / best->visits, record.leads / best->visits};
  }

 private:
  // A root move's results at the true komi.
  struct Record {
    double wins = 0;
    double leads = 0;
  };

  std::span<const RaveNode> children(int node) const {
    return std::span(nodes_).subspan(nodes_[node].first_child, nodes_[node].child_count);
  }

  int most_urgent_child(int node) const {
    int best = 0;
    float highest = -1;
    int index = nodes_[node].first_child;
    for (const RaveNode& child : children(node)) {
      const float urgency = child.urgency();
      if (urgency > highest) {
        highest = urgency;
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
    const auto margin = static_cast<float>(black_lead - par_);
    const float result = margin > 0 ? 1 : margin < 0 ? 0 : 0.5F;
    const float scale = std::sqrt(static_cast<float>(board_.size().area()));
    return (1 - kMarginShare) * result + kMarginShare * (0.5F + 0.5F * margin / (std::abs(margin) + scale));
  }

  void learn(int black_lead) {
    Colour mover = position_.to_move();
    const double lead = sign_of(mover) * (black_lead - position_.komi());
    Record& record = records_[path_[1] - 1];
    record.wins += lead > 0 ? 1 : lead < 0 ? 0 : 0.5;
    record.leads += lead;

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
  // The lead that Black must pass for a game to count as won.
  double par_;
  std::vector<RaveNode> nodes_;
  std::vector<Record> records_;
  std::vector<int> path_;
  std::vector<Point> options_;
  // The ply at which each point was first played in this game, negative for White.
  PointMap<std::int16_t> first_played_;
};

}  // namespace

PlayoutChoice search_playouts(const Position& position, const std::vector<Point>& moves, Budget budget,
                              const Clock& clock, Random& random) {
  const double start = budget.seconds ? clock() : 0;
  RaveTree tree(position, moves, random);
  tree.set_par(std::clamp(budget.visits.value_or(1000) / 4, 16, 96));
  for (int played = 1;; ++played) {
    tree.play_once();
    if (budget.visits && played >= *budget.visits) break;
    if (played % kPlayoutsBetweenClockChecks != 0) continue;
    double left = budget.visits ? *budget.visits - played : HUGE_VAL;
    if (budget.seconds) {
      const double spent = std::max(clock() - start, 1e-6);
      left = std::min(left, played * (*budget.seconds - spent) / spent);
    }
    if (left <= (budget.spend_all ? 0 : tree.race().gap())) break;
  }
  return tree.choice();
}

}  // namespace ponnuki
