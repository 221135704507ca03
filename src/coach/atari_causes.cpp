#include <algorithm>

#include "coach/cause_checks.h"
#include "coach/group_at_stake.h"
#include "coach/named_stones.h"
#include "coach/plain_fault.h"
#include "coach/swing.h"
#include "reading/capture_line.h"
#include "reading/ladder_line.h"

namespace ponnuki {
namespace {

// The points that a forcing move can lose by its timing alone. By judgement.
constexpr float kMinorLoss = 5;

std::vector<std::vector<Point>> chains_with_liberties(const Grid& grid, Colour colour, int liberties) {
  auto chains = grid.components(stone_of(colour));
  std::erase_if(
      chains, [&](const auto& chain) { return std::ssize(grid.adjacent(chain, Cell::Empty)) != liberties; });
  return chains;
}

// False for a pass, and for a suicide, which records under other rules can hold.
bool placed_stone(const Continuation& continuation) {
  return is_stone(continuation.position.grid()[continuation.move.point]);
}

bool is_in_atari(const Position& position, Point stone) {
  return is_stone(position.grid()[stone]) && position.board().in_atari(stone);
}

// The capture of the chain that the move made, at once or by a ladder.
std::optional<Finding> capture_of_moved_chain(Cause cause, const Continuation& continuation) {
  const Move move = continuation.move;
  const std::vector<Point> chain = continuation.position.grid().connected(move.point);
  const std::vector<Move> capture = ladder_line(continuation.position, move.point);
  if (capture.empty()) return {};
  // A lone stone on a point that the mover keeps is bait, as in a snapback.
  if (chain.size() == 1 && continuation.ownership.of(move.colour, chain) > kLikelyOwned) return {};
  return Finding{.cause = cause, .stones = chain, .line = joined({move}, capture)};
}

std::optional<Finding> run_in_ladder(const Position& before, const Continuation& continuation) {
  if (!placed_stone(continuation) || is_in_atari(continuation.position, continuation.move.point) ||
      !extends_chain_in_atari(before, continuation.move)) {
    return {};
  }
  return capture_of_moved_chain(Cause::RanInLadder, continuation);
}

std::optional<Finding> self_atari(const Continuation& continuation) {
  const Point stone = continuation.move.point;
  if (!is_in_atari(continuation.position, stone)) return {};
  std::optional<Finding> finding = capture_of_moved_chain(Cause::SelfAtari, continuation);
  if (finding) finding->points = {continuation.position.board().last_liberty(stone)};
  return finding;
}

std::optional<Finding> chase_in_broken_ladder(const Position& before, const Continuation& continuation) {
  const Move move = continuation.move;
  for (const auto& [chain, escape] : broken_ladders(before, move)) {
    // The stones may be lost in another way, and then chasing them does no harm.
    if (continuation.ownership.of(move.colour, chain) <= kFirmlyOwned)
      return Finding{.cause = Cause::ChasedInBrokenLadder, .stones = chain, .line = joined({move}, escape)};
  }
  return {};
}

// The mover's `chain` was in atari and still is, while the best move gets it out for good.
std::optional<Finding> left_in_atari(const MoveComparison& moves, const std::vector<Point>& chain) {
  const Point liberty = moves.before.board().last_liberty(chain.front());
  if (liberty == moves.played.move.point || !is_in_atari(moves.played.position, chain.front())) return {};
  const std::vector<Move> capture = ladder_line(moves.played.position, chain.front());
  const auto is_left_by_best = [&](Point stone) {
    return !std::ranges::contains(atari_escapes(moves.before, stone), moves.best.move.point);
  };
  if (capture.empty() || is_left_by_best(chain.front())) return {};
  // Other chains may have the same last liberty.
  std::vector<Point> stones = stones_captured_in(moves.played.position, capture);
  std::erase_if(stones,
                [&](Point stone) { return !is_in_atari(moves.before, stone) || is_left_by_best(stone); });
  return Finding{.cause = Cause::LeftInAtari,
                 .stones = whole_chains(moves.played.position.grid(), stones),
                 .points = {liberty},
                 .line = joined({moves.played.move}, capture)};
}

// `line` starts with the best move. Names every opposing stone that it takes and the move played does not.
std::optional<Finding> missed_capture(const MoveComparison& moves, std::vector<Move> line) {
  std::vector<Point> stones = stones_captured_in(moves.before, line);
  std::erase_if(stones,
                [&](Point stone) { return moves.played.position.grid()[stone] != stone_of(moves.other()); });
  if (stones.empty()) return {};
  return Finding{.cause = Cause::MissedCapture,
                 .stones = whole_chains(moves.before.grid(), stones),
                 .line = std::move(line)};
}

// With its owner to move: whether the chain at `stone` is in an atari from which it cannot escape.
bool is_trapped(const Position& position, Point stone) {
  return is_in_atari(position, stone) && atari_escapes(position, stone).empty();
}

// A forcing move that costs little, while the best move is elsewhere, is not where the points were lost.
bool is_minor_forcing_move(const MoveComparison& moves) {
  return are_apart(moves.played.move.point, moves.best.move.point) && moves.points_lost() < kMinorLoss;
}

std::optional<Finding> needless_self_atari(const MoveComparison& moves) {
  std::optional<Finding> finding = self_atari(moves.played);
  if (!finding || is_minor_forcing_move(moves)) return {};
  // To throw in one stone is no excuse for losing a chain.
  const std::optional<Finding> by_best = self_atari(moves.best);
  if (by_best && (by_best->stones.size() > 1 || finding->stones.size() == 1)) return {};
  // Stones that are in atari after the best move too were not put there by the move played.
  std::vector<Point> earlier = finding->stones;
  std::erase(earlier, moves.played.move.point);
  const auto is_in_atari_anyway = [&](Point stone) { return is_in_atari(moves.best.position, stone); };
  return !earlier.empty() && std::ranges::all_of(earlier, is_in_atari_anyway) ? std::nullopt : finding;
}

}  // namespace

std::optional<Finding> check_ran_in_ladder(const MoveComparison& moves) {
  return run_in_ladder(moves.before, moves.best) ? std::nullopt : run_in_ladder(moves.before, moves.played);
}

std::optional<Finding> check_chain_in_self_atari(const MoveComparison& moves) {
  const std::optional<Finding> finding = needless_self_atari(moves);
  return finding && finding->stones.size() > 1 ? finding : std::nullopt;
}

std::optional<Finding> check_stone_in_self_atari(const MoveComparison& moves) {
  const std::optional<Finding> finding = needless_self_atari(moves);
  const bool matters =
      finding && (moves.played.reply() == finding->points.front() || !is_group_at_best_move(moves));
  return matters ? finding : std::nullopt;
}

std::optional<Finding> check_overlooked_atari(const MoveComparison& moves) {
  std::optional<Finding> worst = missed_capture(moves, {moves.best.move});
  if (worst && !is_lost_at(moves, worst->stones, moves.best.move.point)) worst.reset();
  for (const auto& chain : chains_with_liberties(moves.before.grid(), moves.mover(), 1)) {
    std::optional<Finding> left = left_in_atari(moves, chain);
    if (!left || !is_lost_at(moves, left->stones, left->points.front())) continue;
    // Out of atari is not always saved.
    if (moves.best.ownership.of(moves.mover(), left->stones) < 0) continue;
    if (!worst || moves.points_lost_at(left->stones) >= moves.points_lost_at(worst->stones))
      worst = std::move(left);
  }
  return worst;
}

std::optional<Finding> check_missed_ladder(const MoveComparison& moves) {
  for (const auto& chain : chains_with_liberties(moves.before.grid(), moves.other(), 2)) {
    const Point stone = chain.front();
    if (moves.ownership_lost(chain) < kChangesHands ||
        moves.best.ownership.of(moves.mover(), chain) < kFirmlyOwned ||
        !is_trapped(moves.best.position, stone) || is_trapped(moves.played.position, stone)) {
      continue;
    }
    const Move run{moves.other(), moves.best.position.board().last_liberty(stone)};
    const Move answer = moves.best.position.is_legal(run) ? run : Move{run.colour, Point::pass()};
    const std::vector<Move> capture = ladder_line(moves.best.position.after(answer), stone);
    if (capture.empty()) continue;
    std::optional<Finding> finding = missed_capture(moves, joined({moves.best.move, answer}, capture));
    // Running can lose other chains with it, which their owner need not give up.
    if (finding)
      std::erase_if(finding->stones, [&](Point lost) {
        return is_stone(moves.best.position.grid()[lost]) && !is_trapped(moves.best.position, lost);
      });
    return finding;
  }
  return {};
}

std::optional<Finding> check_broken_ladder(const MoveComparison& moves) {
  if (is_minor_forcing_move(moves) || chase_in_broken_ladder(moves.before, moves.best)) return {};
  const std::optional<Finding> chase = chase_in_broken_ladder(moves.before, moves.played);
  if (!chase) return {};
  // Unless the stones run at once, or may get away and the better move is at them, the points are lost
  // somewhere else.
  const bool may_get_away = moves.played.ownership.of(moves.mover(), chase->stones) < kLikelyOwned;
  const bool matters = moves.played.reply() == chase->line.at(1).point ||
                       (may_get_away && is_within(moves.best.move.point, chase->stones, kAttackReach));
  return matters ? chase : std::nullopt;
}

std::optional<Finding> check_wrong_side(const MoveComparison& moves) {
  const Point way_out = moves.best.move.point;
  if (moves.passed() || way_out.is_pass() || moves.played.reply() != way_out) return {};
  std::vector<Point> stones = stones_put_in_atari(moves.before, moves.played.move.point);
  std::erase_if(stones, [&](Point stone) {
    return moves.played.position.board().last_liberty(stone) != way_out ||
           !std::ranges::contains(atari_escapes(moves.played.position, stone), way_out);
  });
  if (stones.empty() || moves.played.ownership.of(moves.other(), stones) < 0) return {};
  return Finding{
      .cause = Cause::AtariFromWrongSide, .stones = stones, .points = {way_out}, .line = moves.played.line};
}

}  // namespace ponnuki
