#include "reading/capture_go.h"

#include <algorithm>
#include <array>

namespace ponnuki {
namespace {

// All by judgement, and checked by the matches in docs/rules.md.

constexpr int kCaptureGoWin = 1'000'000;
// What a chain costs its owner, by its liberties. Even a safe one costs something, since stones that are
// apart can be attacked together.
constexpr std::array kChainWeakness{0, 30, 16, 9, 6, 4, 3};
// Once this many positions have been seen, no deeper search is begun, and only captures and escapes are read.
constexpr int kCaptureGoPositions = 150'000;
// Below the first move, only the quiet moves that look best are tried.
constexpr std::size_t kQuietReplies = 14;

struct CaptureGoNode {
  Board board;
  Colour mover;
  PerColour<int> taken;

  CaptureGoNode after(Point point) const {
    CaptureGoNode next{board, opponent(mover), taken};
    next.taken[mover] += next.board.play({mover, point});
    return next;
  }
};

// One look at the chains, for the side to move.
struct ChainSurvey {
  int value = 0;
  bool is_in_atari = false;
  std::vector<Point> captures_and_escapes;
  std::vector<Point> ataris;
  // How much a stone on each point would change the chains beside it.
  PointMap<std::int16_t> urgency;
};

ChainSurvey survey_chains(const CaptureGoNode& node) {
  ChainSurvey survey{.value =
                         kCapturedStoneValue * (node.taken[node.mover] - node.taken[opponent(node.mover)])};
  const Board& board = node.board;
  for (const Point stone : board.size().points()) {
    if (!is_stone(board[stone]) || board.head(stone) != stone) continue;
    const bool is_own = board[stone] == stone_of(node.mover);
    const auto liberties = board.liberties<kChainWeakness.size() - 1>(stone);
    const int weakness = kChainWeakness[liberties.size()];
    survey.value += is_own ? -weakness : weakness;
    survey.is_in_atari = survey.is_in_atari || (is_own && liberties.size() == 1);
    for (const Point liberty : liberties) {
      survey.urgency[liberty] = static_cast<std::int16_t>(survey.urgency[liberty] + weakness);
      if (liberties.size() == 1) survey.captures_and_escapes.push_back(liberty);
      if (liberties.size() == 2 && !is_own) survey.ataris.push_back(liberty);
    }
  }
  return survey;
}

// The liberties of the weakest chains, and the diagonal points from which a net is cast.
std::vector<Point> quiet_replies(const Board& board, const ChainSurvey& survey) {
  std::vector<std::pair<int, Point>> ranked;
  for (const Point point : board.empty_points()) {
    int urgency = 3 * survey.urgency[point];
    for (const Point near : point.neighbours()) urgency += survey.urgency[near];
    if (urgency > 0)
      ranked.emplace_back(urgency + 4 * board.grid().count_neighbours(point, Cell::Empty), point);
  }
  std::ranges::sort(ranked, std::greater());
  ranked.resize(std::min(ranked.size(), kQuietReplies));
  std::vector<Point> points(ranked.size());
  std::ranges::transform(ranked, points.begin(), &std::pair<int, Point>::second);
  return points;
}

class CaptureGoSearch {
 public:
  explicit CaptureGoSearch(int captures_to_win) : captures_to_win_(captures_to_win) {}

  bool is_spent() const { return positions_ >= kCaptureGoPositions; }

  // Negamax. `ply` makes a nearer win, or a later loss, the better one.
  int value(const CaptureGoNode& node, CaptureGoDepth depth, int alpha, int beta, int ply) {
    if (captures_to_win_ > 0 && node.taken[opponent(node.mover)] >= captures_to_win_)
      return ply * kCapturedStoneValue - kCaptureGoWin;
    ++positions_;
    const ChainSurvey survey = survey_chains(node);
    if (ply >= kLongestLine) return survey.value;
    const bool is_quiet = depth.quiet_moves > 0 && !is_spent();
    std::vector<Point> points = survey.captures_and_escapes;
    if (is_quiet) {
      points = quiet_replies(node.board, survey);
      --depth.quiet_moves;
    } else if (!survey.is_in_atari && depth.ataris > 0 && !is_spent()) {
      points.insert(points.end(), survey.ataris.begin(), survey.ataris.end());
      --depth.ataris;
    }

    // A side that stops here keeps the value as it stands, unless it leaves stones to be taken.
    int best = survey.value;
    if (is_quiet || survey.is_in_atari) {
      points.push_back(Point::pass());
      best = -kCaptureGoWin;
    }
    for (const Point point : points) {
      if (best >= beta) break;
      if (!point.is_pass() && !node.board.allows({node.mover, point})) continue;
      best = std::max(best, -value(node.after(point), depth, -beta, -std::max(alpha, best), ply + 1));
    }
    return best;
  }

 private:
  // Two sides that are both in atari, or in a ko, could otherwise go on for ever.
  static constexpr int kLongestLine = 32;

  int captures_to_win_;
  int positions_ = 0;
};

}  // namespace

std::vector<ValuedMove> read_capture_go(const Position& position, CaptureGoDepth depth, int slack) {
  const CaptureGoNode root{position.board(),
                           position.to_move(),
                           {position.captures(Colour::Black), position.captures(Colour::White)}};
  std::vector<ValuedMove> moves{{Point::pass()}};
  for (const Point point : position.legal_points(root.mover)) moves.push_back({point});

  CaptureGoSearch search(position.rules().captures_to_win);
  for (int replies = 0; replies < depth.quiet_moves; ++replies) {
    std::vector<ValuedMove> deeper = moves;
    int best = -kCaptureGoWin;
    for (ValuedMove& move : deeper) {
      move.value =
          -search.value(root.after(move.point), {replies, depth.ataris}, -kCaptureGoWin, 1 + slack - best, 1);
      best = std::max(best, move.value);
    }
    // A search that ran out saw its later moves less well than its first ones.
    if (replies > 0 && search.is_spent()) break;
    moves = std::move(deeper);
    std::ranges::stable_sort(moves, std::greater(), &ValuedMove::value);
  }
  return moves;
}

}  // namespace ponnuki
