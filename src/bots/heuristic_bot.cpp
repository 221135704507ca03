#include "bots/heuristic_bot.h"

#include <algorithm>
#include <climits>
#include <cstdlib>

#include "rules/nakade.h"
#include "search/shape.h"
#include "search/tactics.h"

namespace ponnuki {
namespace {

// A move's score is a sum of rules of thumb, in which about ten is the worth of a point. Every weight in this
// file was chosen by judgement. The rungs in docs/opponents.md were measured with them, so a change moves
// those.

// Below this score a move looks harmful, and passing is better.
constexpr int kHarmful = -60;

// The parts of a move's score on one board.
class MoveScorer {
 public:
  explicit MoveScorer(const Position& position)
      : board_(position.board()),
        grid_(position.grid()),
        own_(position.to_move()),
        tactics_(read_tactics(board_, own_)) {
    if (position.move_count() > 0) last_ = position.moves().back().point;
    for (const Point point : grid_.points()) {
      if (is_stone(grid_[point])) spread_influence(point);
    }
  }

  int steps_from_last(Point point) const { return last_.is_pass() ? 4 : distance(point, last_); }

  // Captures and escapes as a beginner sees them: one move deep.
  int shallow_tactics(Point point) const {
    const Tactics& tactics = tactics_[point];
    const int stones = tactics.captures + tactics.captures_of_doomed + tactics.rescues + tactics.runs_in_vain;
    return worth(stones, 90, 25) + worth(tactics.traps + tactics.chases, 20, 2);
  }

  // The same with ladders read out.
  int ladder_tactics(Point point) const {
    const Tactics& tactics = tactics_[point];
    int value = worth(tactics.captures, 110, 30) + worth(tactics.rescues, 100, 30) +
                worth(tactics.captures_of_doomed, 15, 6);
    if (value == 0 && can_be_trapped(board_, {own_, point}))
      return -70 - 20 * board_.chain_size_after({own_, point});
    value += worth(tactics.traps, 70, 20) + worth(tactics.guards, 55, 20) + worth(tactics.chases, 6, 2);
    return value;
  }

  bool is_useless_self_atari(Point point) const {
    return board_.is_self_atari({own_, point}) && board_.stones_captured_by({own_, point}) == 0;
  }

  // Even the weakest bot stays off the edge until there is a reason to go there.
  int edge_penalty(Point point) const {
    const int line = grid_.size().line_of(point);
    if (line > 2) return 0;
    return (is_open_ground(grid_, point, 1) ? -40 : -16) / line;
  }

  int strategy(Point point) const { return shape(point) + frontier(point) + opening(point); }

 private:
  static int worth(int stones, int first, int each) { return stones == 0 ? 0 : first + each * stones; }

  void spread_influence(Point stone) {
    constexpr std::array<int, 4> kStrength{0, 8, 4, 2};
    for (int dy = -3; dy <= 3; ++dy) {
      for (int dx = std::abs(dy) - 3; dx <= 3 - std::abs(dy); ++dx) {
        if (!grid_.size().contains(stone.x() + dx, stone.y() + dy)) continue;
        influence_[colour_of(grid_[stone])][stone.shifted(dx, dy)] += kStrength[std::abs(dx) + std::abs(dy)];
      }
    }
  }

  int shape(Point point) const {
    int value = 0;
    if (Shapes::table().is_urgent(grid_, point)) value += steps_from_last(point) <= 2 ? 38 : 20;
    if (vital_point(grid_, point) == point) value += 60;
    // Stones packed together do little.
    if (!grid_.touches(point, stone_of(opponent(own_))))
      value -= 8 * grid_.count_neighbours(point, stone_of(own_));
    for (const Point near : point.neighbours()) {
      if (grid_[near] != stone_of(own_) || steps_from_last(near) != 1) continue;
      if (!board_.liberties<4>(near).full()) value += 6 * grid_.count_neighbours(point, Cell::Empty);
    }
    return value;
  }

  // Best on a frontier, with support behind; worst deep inside either side's area.
  int frontier(Point point) const {
    const int ours = influence_[own_][point];
    const int theirs = influence_[opponent(own_)][point];
    return std::min({ours, theirs, 10}) - std::min(std::abs(ours - theirs), 30) +
           2 * grid_.count_neighbours(point, Cell::Empty);
  }

  // Corners first, then sides, on the third and fourth lines.
  int opening(Point point) const {
    const Size size = grid_.size();
    const int across = 1 + std::min(point.x(), size.width - 1 - point.x());
    const int down = 1 + std::min(point.y(), size.height - 1 - point.y());
    const auto is_good = [](int line) { return line == 3 || line == 4; };
    if (!is_good(std::min(across, down)) || !is_open_ground(grid_, point, 2)) return 0;
    const bool in_corner = is_good(across) && is_good(down);
    return (in_corner ? 30 : 14) + (is_open_ground(grid_, point, 3) ? 8 : 0);
  }

  const Board& board_;
  const Grid& grid_;
  Colour own_;
  Point last_;
  PointMap<Tactics> tactics_;
  PerColour<PointMap<int>> influence_;
};

}  // namespace

Task<BotBase::Pick> HeuristicBot::pick(const Position& position, const MoveRequest& /*request*/,
                                       const CandidateMoves& candidates) {
  const MoveScorer scorer(position);
  // Drawn once a move: how many steps from the last stone it sees tactics, and whether it reads ladders.
  const int sight = random().percent(skill_) ? 2 * kMaxSide : random().percent(5 + 3 * skill_) ? 3 : 0;
  const bool reads = random().percent(skill_);
  const int noise = 12 + (100 - skill_) * 2 / 5;

  Point best;
  int best_value = candidates.must_play ? INT_MIN : kHarmful;
  for (const Point point : candidates.points) {
    const int steps = scorer.steps_from_last(point);
    const bool cleans = std::ranges::contains(candidates.cleanup, point);
    int value = scorer.edge_penalty(point) + scorer.strategy(point) * skill_ / 100 + random().below(noise);
    // The weaker it is, the more it follows the last stone.
    value += std::max(0, 5 - steps) * (140 - skill_) / 20;
    if (steps <= sight) value += reads ? scorer.ladder_tactics(point) : scorer.shallow_tactics(point);
    if (scorer.is_useless_self_atari(point) && !cleans) value -= 200;
    if (value > best_value) {
      best = point;
      best_value = value;
    }
  }
  co_return {best};
}

}  // namespace ponnuki
