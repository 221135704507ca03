// Moves that do next to nothing, and why. Each is measured against a pass.

#include <algorithm>

#include "coach/cause_checks.h"
#include "coach/named_stones.h"
#include "coach/swing.h"

namespace ponnuki {
namespace {

// An answer that gains more points than this was too early, and not needless. By judgement.
constexpr float kMostNeedlessWorth = 4;

// The chains of `owner` that the move played touches, or else those that it is near.
std::vector<Point> chains_at_move(const MoveComparison& moves, Colour owner, bool must_touch) {
  const Point played = moves.played.move.point;
  const Grid& grid = moves.played.position.grid();
  std::vector<Point> stones = grid.adjacent({played}, stone_of(owner));
  if (stones.empty() && !must_touch) {
    stones = grid.all(stone_of(owner));
    std::erase_if(stones, [&](Point stone) { return stone == played || !are_near(stone, played); });
  }
  return whole_chains(grid, stones);
}

// Whether `holder` has every one of `stones`, but for the one just played, at `grade` in each continuation.
bool is_held(const MoveComparison& moves, std::vector<Point> stones, Colour holder, float grade,
             std::initializer_list<const Continuation*> continuations) {
  std::erase(stones, moves.played.move.point);
  return !stones.empty() && std::ranges::all_of(continuations, [&](const Continuation* after) {
    return std::ranges::all_of(stones,
                               [&](Point stone) { return after->ownership.of(holder, stone) >= grade; });
  });
}

// The move is on ground that is its own even after a pass.
bool is_inward(const MoveComparison& moves, const Continuation& pass) {
  return pass.ownership.of(moves.mover(), moves.played.move.point) >= kFirmlyOwned;
}

std::optional<Finding> doomed_stone(const MoveComparison& moves) {
  const Point played = moves.played.move.point;
  const std::vector<Point> own = chains_at_move(moves, moves.mover(), false);
  if (is_held(moves, own, moves.other(), kFirmlyOwned, {&moves.played, &moves.best})) {
    std::vector<Point> stones = own;
    stones.push_back(played);
    return Finding{.cause = Cause::AddedToDeadStones,
                   .stones = whole_chains(moves.played.position.grid(), stones)};
  }
  if (moves.played.position.board().chain_size(played) > 1) return {};
  const std::vector<Point> theirs = chains_at_move(moves, moves.other(), true);
  if (theirs.size() > kSmallestGroup && is_held(moves, theirs, moves.other(), kPlainlyOwned, {&moves.played}))
    return Finding{.cause = Cause::AttackedLivingGroup, .stones = theirs};
  if (moves.best.ownership.of(moves.other(), played) < kFirmlyOwned) return {};
  return Finding{.cause = Cause::PlayedWhereItDies, .stones = {played}};
}

std::optional<Finding> needless_stone(const MoveComparison& moves, const Continuation& pass) {
  const std::vector<Point> theirs = chains_at_move(moves, moves.other(), true);
  if (is_held(moves, theirs, moves.mover(), kPlainlyOwned, {&pass, &moves.best}))
    return Finding{.cause = Cause::AttackedDeadStones, .stones = theirs};
  const std::vector<Point> own = chains_at_move(moves, moves.mover(), false);
  if (is_inward(moves, pass) && is_held(moves, own, moves.mover(), kPlainlyOwned, {&pass, &moves.best}))
    return Finding{.cause = Cause::DefendedSafeGroup, .stones = own};
  return {};
}

}  // namespace

Task<std::optional<Finding>> check_wasted_move(const MoveComparison& moves) {
  const Point played = moves.played.move.point;
  if (!is_stone(moves.played.position.grid()[played])) co_return {};
  const bool dies = stone_dies(moves.played);
  if (dies ? stone_dies(moves.best) : !are_apart(played, moves.best.move.point)) co_return {};
  // The best move is elsewhere, so it shows what a pass would. That spares most searches of one.
  std::optional<Finding> finding = dies ? doomed_stone(moves) : needless_stone(moves, moves.best);
  if (!finding) co_return {};

  const Continuation pass = co_await moves.after_pass();
  const std::optional<float> worth = small_worth(moves, pass);
  if (!worth || !(dies || is_harmless(*worth))) co_return {};
  if (!dies) finding = needless_stone(moves, pass);
  if (finding) {
    finding->line = dies ? moves.played.line : moves.best.line;
    finding->worth = std::max(0.0F, *worth);
  }
  co_return finding;
}

Task<std::optional<float>> worth_if_lost_anyway(const MoveComparison& moves, std::vector<Point> stones) {
  if (!is_held(moves, std::move(stones), moves.other(), kFirmlyOwned, {&moves.played, &moves.best}))
    co_return {};
  const std::optional<float> worth = small_worth(moves, co_await moves.after_pass());
  co_return worth.transform([](float points) { return std::max(0.0F, points); });
}

// The opponent does not even follow its move up when it is left unanswered.
Task<std::optional<Finding>> check_needless_answer(const MoveComparison& moves) {
  if (moves.before.moves().empty()) co_return {};
  const Point last = moves.before.moves().back().point;
  if (!are_near(last, moves.played.move.point) || !are_apart(last, moves.best.move.point) ||
      !are_apart(last, moves.best.reply()) || moves.played.position.grid()[last] != stone_of(moves.other()) ||
      stone_dies(moves.played) || !are_two_places(moves)) {
    co_return {};
  }
  const std::optional<float> worth = small_worth(moves, co_await moves.after_pass());
  if (!worth || !is_harmless(*worth) || *worth > kMostNeedlessWorth) co_return {};
  co_return Finding{.cause = Cause::AnsweredNeedlessly,
                    .points = {last},
                    .line = moves.best.line,
                    .worth = std::max(0.0F, *worth)};
}

}  // namespace ponnuki
