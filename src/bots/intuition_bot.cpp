#include "bots/intuition_bot.h"

#include <algorithm>

#include "search/tactics.h"

namespace ponnuki {
namespace {

// A move that looks senseless is played only when the network believes in it this much.
constexpr float kConvincingPrior = 0.1F;
// Moves further down the network's list than this are never considered.
constexpr int kPlausibleMoves = 16;

bool looks_senseless(const Position& position, Point point) {
  const Move move{position.to_move(), point};
  const Board& board = position.board();
  if (board.stones_captured_by(move) > 0) return false;
  return board.is_self_atari(move) ||
         (position.size().line_of(point) == 1 && is_open_ground(position.grid(), point, 1));
}

}  // namespace

ManneredBot::Pick IntuitionBot::pick(const Position& position, const Turn& /*turn*/, const Choices& choices) {
  const Evaluation evaluation =
      network().evaluate({&position, random().below(kSymmetries), PassHistory::Hidden});
  const auto prior = [&](Point point) { return evaluation.policy[position.size().offset(point)]; };
  std::vector<Point> ranked = choices.points;
  std::ranges::stable_sort(ranked, std::greater(), prior);
  const Point favourite = ranked.front();
  if (!choices.must_play && !gains_over_passing(position, favourite, network())) return {};

  std::erase_if(ranked, [&](Point point) {
    return prior(point) < kConvincingPrior && looks_senseless(position, point);
  });
  if (ranked.size() > kPlausibleMoves) ranked.resize(kPlausibleMoves);
  if (ranked.empty() || !choices.must_play) return {favourite};
  // With nothing noticed, it looks again.
  for (;;) {
    for (const Point point : ranked) {
      if (notices(position, point)) return {point};
    }
  }
}

bool IntuitionBot::notices(const Position& position, Point point) {
  const Point last = position.move_count() > 0 ? position.moves().back().point : Point::pass();
  const Board& board = position.board();
  const bool is_near = last.is_pass() || distance(point, last) <= 3;
  const bool is_atari = std::ranges::any_of(
      point.neighbours(), [&](Point near) { return is_stone(board[near]) && board.in_atari(near); });
  const int chance = is_near ? attention_ : attention_ * (50 + attention_ / 2) / 100;
  // An atari catches the eye: it gets a second look.
  return random().percent(chance) || (is_atari && random().percent(std::max(chance, 50)));
}

}  // namespace ponnuki
