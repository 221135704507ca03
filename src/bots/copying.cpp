#include "bots/copying.h"

#include <algorithm>
#include <unordered_set>
#include <vector>

#include "net/symmetry.h"

namespace ponnuki {
namespace {

// All by judgement, and checked by the matches in docs/opponents.md.

// How many of the opponent's latest replies are looked at, and how many of those must be copies.
constexpr int kRepliesRemembered = 10;
constexpr int kCopiesToNotice = 4;
// The search by the rules ends after this many boards, or when it has found this many captures.
constexpr std::size_t kMostBoards = 3000;
constexpr std::size_t kMostTraps = 12;
// A chain with more liberties than this is out of reach.
constexpr int kMostLiberties = 12;
// With a better chance of winning than this, the copier is losing already and can be left to it.
constexpr float kBehind = 0.6F;

// The moves of the side to move. The copier's replies follow from them.
using Trap = std::vector<Point>;

// From 0 at the centre, in half points.
int distance_from_centre(Point point, Size size) {
  return distance(point, mirror_image(point, size));
}

// The centre point and its four neighbours, or the four central points of an even board.
std::vector<Point> central_points(Size size) {
  std::vector<Point> central;
  for (const Point point : size.points()) {
    if (distance_from_centre(point, size) <= 2) central.push_back(point);
  }
  return central;
}

// The empty central points, and the liberties of the copier's chains there.
std::vector<Point> attacks_on_centre(const Board& board, Colour copier, std::span<const Point> central) {
  std::vector<Point> attacks;
  for (const Point point : central) {
    if (board[point] == Cell::Empty) attacks.push_back(point);
    if (board[point] != stone_of(copier)) continue;
    const auto liberties = board.liberties<kMostLiberties + 1>(point);
    if (liberties.size() <= kMostLiberties) attacks.insert(attacks.end(), liberties.begin(), liberties.end());
  }
  std::ranges::sort(attacks);
  attacks.erase(std::ranges::unique(attacks).begin(), attacks.end());
  return attacks;
}

// Plays the move and its copy. False if it cannot be copied.
bool play_copied(Board& board, Move move) {
  board.play(move);
  const Move copy{opponent(move.colour), mirror_image(move.point, board.size())};
  if (board[copy.point] != Cell::Empty || !board.allows(copy)) return false;
  board.play(copy);
  return true;
}

// Breadth first, so the shortest come first. Each ends on another board.
std::vector<Trap> find_traps(const Position& position) {
  const Colour own = position.to_move();
  const std::vector<Point> central = central_points(position.size());
  std::vector<Trap> traps;
  std::vector<Trap> open(1);
  std::unordered_set<std::uint64_t> seen;
  for (std::size_t next = 0; next < open.size() && traps.size() < kMostTraps; ++next) {
    Board board = position.board();
    for (const Point point : open[next]) play_copied(board, {own, point});
    for (const Point point : attacks_on_centre(board, opponent(own), central)) {
      if (!board.allows({own, point}) || !seen.insert(board.hash_after({own, point})).second) continue;
      Trap line = open[next];
      line.push_back(point);
      Board after = board;
      after.play({own, point});
      const auto is_taken = [&](Point stone) {
        return is_stone(board[stone]) && after[stone] == Cell::Empty;
      };
      if (std::ranges::any_of(central, is_taken)) {
        traps.push_back(std::move(line));
      } else if (after = board; open.size() < kMostBoards && play_copied(after, {own, point})) {
        open.push_back(std::move(line));
      }
    }
  }
  return traps;
}

// The chance of winning, if the opponent copies each move with `chance`, and plays its best from the first
// move that it does not copy. 0 if the ko rule forbids the line.
Task<float> value_of(const Trap& trap, Position position, float chance, Evaluator& network) {
  float value = 0;
  float reached = 1;
  for (const Point& point : trap) {
    if (!position.play({position.to_move(), point})) co_return 0;
    const float win = 1 - network.evaluate({.position = &position}).win;
    if (&point == &trap.back()) co_return value + reached* win;
    value += reached * (1 - chance) * win;
    reached *= chance;
    if (!position.play({position.to_move(), mirror_image(point, position.size())})) break;
    co_await kEndOfStep;
  }
  co_return 0;
}

}  // namespace

Point mirror_image(Point point, Size size) {
  constexpr int kHalfTurn = 3;
  return under_symmetry(point, kHalfTurn, size);
}

float chance_of_copying(const Position& position) {
  const std::vector<Move>& moves = position.moves();
  int replies = 0;
  int copies = 0;
  for (int at = position.move_count() - 1; at > 0 && replies < kRepliesRemembered; at -= 2, ++replies) {
    const Point point = moves[at].point;
    const bool is_copy = moves[at].colour != position.to_move() && !point.is_pass() &&
                         point == mirror_image(moves[at - 1].point, position.size());
    if (!is_copy && replies == 0) return 0;
    copies += is_copy ? 1 : 0;
  }
  // Laplace's rule of succession.
  return copies < kCopiesToNotice ? 0 : static_cast<float>(copies + 1) / static_cast<float>(replies + 2);
}

Task<std::optional<Point>> punish_copying(const Position& position, float win, Evaluator& network) {
  const float chance = chance_of_copying(position);
  std::optional<Point> best;
  if (chance == 0 || win >= kBehind) co_return best;
  for (const Trap& trap : find_traps(position)) {
    const float value = co_await value_of(trap, position, chance, network);
    if (value <= win) continue;
    win = value;
    best = trap.front();
  }
  co_return best;
}

}  // namespace ponnuki
