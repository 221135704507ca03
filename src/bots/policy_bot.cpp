#include "bots/policy_bot.h"

#include <algorithm>

#include "bots/passing.h"
#include "search/tactics.h"

namespace ponnuki {
namespace {

// All by judgement. The rungs in docs/opponents.md were measured with them, so a change moves those.

// A move that looks senseless is played only when its policy is at least this.
constexpr float kConvincingPrior = 0.1F;
// Moves further down the network's list than this are never considered.
constexpr int kPlausibleMoves = 16;
// Points within this many steps of the last stone get the bot's full attention.
constexpr int kNearLastStone = 3;
// A move beside a chain in atari gets a second look, which notices it at least this often.
constexpr int kSecondLookPercent = 50;

bool looks_senseless(const Position& position, Point point) {
  const Move move{position.to_move(), point};
  const Board& board = position.board();
  if (board.stones_captured_by(move) > 0) return false;
  return board.is_self_atari(move) ||
         (position.size().line_of(point) == 1 && is_open_ground(position.grid(), point, 1));
}

}  // namespace

Task<BotBase::Pick> PolicyBot::pick(const Position& position, const MoveRequest& /*request*/,
                                    const CandidateMoves& candidates) {
  const Evaluation evaluation =
      network().evaluate({&position, random().below(kSymmetries), PassHistory::Hidden});
  const auto prior = [&](Point point) { return evaluation.policy[position.size().offset(point)]; };
  std::vector<Point> ranked = candidates.points;
  std::ranges::stable_sort(ranked, std::greater(), prior);
  const Point favourite = ranked.front();
  if (!candidates.must_play && !gains_over_passing(position, favourite, network())) co_return {};

  std::erase_if(ranked, [&](Point point) {
    return prior(point) < kConvincingPrior && looks_senseless(position, point);
  });
  if (ranked.size() > kPlausibleMoves) ranked.resize(kPlausibleMoves);
  if (ranked.empty() || !candidates.must_play) co_return {favourite};
  // If it notices none of them, it looks again.
  for (;;) {
    for (const Point point : ranked) {
      if (notices(position, point)) co_return {point};
    }
  }
}

bool PolicyBot::notices(const Position& position, Point point) {
  const Point last = position.move_count() > 0 ? position.moves().back().point : Point::pass();
  const Board& board = position.board();
  const bool is_near = last.is_pass() || distance(point, last) <= kNearLastStone;
  const bool is_atari = std::ranges::any_of(
      point.neighbours(), [&](Point near) { return is_stone(board[near]) && board.in_atari(near); });
  // Further away it notices from half as much, with no attention, to just as much, with full attention.
  const int chance = is_near ? attention_ : attention_ * (50 + attention_ / 2) / 100;
  return random().percent(chance) || (is_atari && random().percent(std::max(chance, kSecondLookPercent)));
}

}  // namespace ponnuki
