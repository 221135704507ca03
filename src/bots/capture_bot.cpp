#include "bots/capture_bot.h"

#include <algorithm>
#include <array>

#include "bots/candidate_moves.h"
#include "reading/capture_go.h"

namespace ponnuki {
namespace {

struct CaptureSkill {
  // How often it looks at the ataris on the board before it moves.
  int attention_percent;
  CaptureGoDepth depth;
  // The most that chance adds to a move's value.
  int noise;
};

// By judgement. docs/rules.md has the matches between them.
constexpr std::array<CaptureSkill, 5> kCaptureSkills{{
    {20, {}, 40},
    {65, {}, 30},
    {100, {}, 20},
    {100, {.quiet_moves = 1, .ataris = 4}, 8},
    {100, kDeepestCaptureGoReading, 3},
}};

// The most that taste() gives.
constexpr int kMostTaste = 8;

// Off the edge, and near the last stone.
int taste(const Position& position, Point point) {
  const Point last = position.moves().empty() ? Point::pass() : position.moves().back().point;
  const int nearness = last.is_pass() ? 0 : std::max(0, 5 - distance(point, last));
  return 2 * std::min(position.size().line_of(point) - 1, 2) + nearness;
}

}  // namespace

// A move that neither takes stones nor saves any, and is no self-atari. The pass if there is none.
Point CaptureBot::overlooking_ataris(const Position& position) {
  // With no reading to guide it, only taste keeps its stones near the play.
  constexpr int kTasteOverNoise = 4;
  const Board& board = position.board();
  ValuedMove best{Point::pass(), -1};
  for (const Point point : all_candidates(position).points) {
    const auto is_in_atari = [&](Point near) { return is_stone(board[near]) && board.in_atari(near); };
    if (std::ranges::any_of(point.neighbours(), is_in_atari) ||
        board.is_self_atari({position.to_move(), point}))
      continue;
    const int value =
        kTasteOverNoise * taste(position, point) + random_.below(kCaptureSkills[level_ - 1].noise);
    if (value > best.value) best = {point, value};
  }
  return best.point;
}

Task<Decision> CaptureBot::think(const Position& position, const MoveRequest& /*request*/) {
  const CaptureSkill& skill = kCaptureSkills[level_ - 1];
  if (!random_.percent(skill.attention_percent)) {
    if (const Point point = overlooking_ataris(position); !point.is_pass()) co_return {point};
  }
  const std::vector<Point> candidates = all_candidates(position).points;
  const std::vector<ValuedMove> moves = read_capture_go(position, skill.depth, kMostTaste + skill.noise);
  // It passes only when every stone would be thrown away.
  ValuedMove best{Point::pass(), moves.front().value - kCapturedStoneValue / 2};
  for (const ValuedMove& move : moves) {
    if (!std::ranges::contains(candidates, move.point)) continue;
    const int value = move.value + taste(position, move.point) + random_.below(skill.noise);
    if (value > best.value) best = {move.point, value};
  }
  co_return {best.point};
}

}  // namespace ponnuki
