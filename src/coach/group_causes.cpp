#include <algorithm>

#include "coach/cause_checks.h"
#include "coach/group_at_stake.h"
#include "coach/local_play.h"
#include "coach/named_stones.h"
#include "coach/searched_twice.h"
#include "coach/swing.h"
#include "reading/capture_line.h"
#include "reading/connection.h"
#include "reading/ladder_line.h"
#include "reading/solved_fate.h"
#include "reading/tesuji.h"

namespace ponnuki {
namespace {

// All by judgement, and checked on the benchmark in docs/review.md.

// A capture that takes more moves than this teaches nothing, and is weak evidence.
constexpr int kLongestCapture = 24;
// Stones that take longer to capture are said to be killed.
constexpr std::size_t kFewMoves = 11;
// A chain with more liberties is surrounded, and not netted.
constexpr std::size_t kMostNettedLiberties = 3;
// The most stones of its own that a cut may save, and still be the main thing.
constexpr std::size_t kMostStonesSavedByCut = 9;
// How many stones may die in one place, for each that is named as captured.
constexpr int kMostAtStakePerCaptured = 3;
// The solver's nodes for one position. A count and not a time, so that a review is the same on every device.
constexpr int kNodesToProveFate = 50'000;

// Whether stones of `owner` live after one move and die after the other, to the mover's cost.
bool fate_differs(const Continuation& played, const Continuation& best, Colour owner,
                  const std::vector<Point>& stones, float grade) {
  const bool are_own = owner == played.move.colour;
  return fate_of((are_own ? best : played).ownership.of(owner, stones), grade) == Fate::Lives &&
         fate_of((are_own ? played : best).ownership.of(owner, stones), grade) == Fate::Dies;
}

// The fate that the solver proves for every one of `stones` after the move, if it is the same for all.
std::optional<Fate> solved_fate_after(const Continuation& continuation, const std::vector<Point>& stones) {
  const Grid& grid = continuation.position.grid();
  const AssumedOwners assumed = assume_owners(grid, {continuation.ownership, continuation.ownership});
  std::optional<Fate> common;
  std::vector<Point> solved;
  for (const Point stone : stones) {
    if (std::ranges::contains(solved, stone)) continue;
    const std::optional<Fate> fate =
        is_stone(grid[stone]) ? solve_fate(continuation.position, stone, assumed, kNodesToProveFate)
                              : Fate::Dies;
    if (!fate || fate != common.value_or(*fate)) return std::nullopt;
    common = fate;
    if (is_stone(grid[stone])) std::ranges::copy(grid.connected(stone), std::back_inserter(solved));
  }
  return common;
}

// Life and death are stated only when the solver proves them, or has no answer and both pairs of searches
// agree.
Task<bool> is_fate_confirmed(const MoveComparison& moves, Colour owner, const std::vector<Point>& stones) {
  const bool are_own = owner == moves.mover();
  const std::optional<Fate> when_saved = solved_fate_after(are_own ? moves.best : moves.played, stones);
  co_await kEndOfStep;
  const std::optional<Fate> when_lost = solved_fate_after(are_own ? moves.played : moves.best, stones);
  if (when_saved == Fate::Dies || when_lost == Fate::Lives) co_return false;
  // A stone that changes hands is worth two points. At least half of that must show in the lead.
  const auto least_loss = static_cast<float>(stones.size());
  if (when_saved == Fate::Lives && when_lost == Fate::Dies) co_return moves.points_lost() >= least_loss;
  const SearchedTwice searches =
      co_await SearchedTwice::search(moves.searcher, moves.played.move.point, moves.best.move.point);
  const auto shows = [&](const MoveComparison& pair, float grade) {
    return fate_differs(pair.played, pair.best, owner, stones, grade) && pair.points_lost() >= least_loss;
  };
  co_return shows(searches.first(), kLikelyOwned) && shows(searches.second(), kFirmlyOwned);
}

// The chains of `owner` whose fate the choice of move decides, as they stand after the move played.
std::vector<Point> stones_at_stake(const MoveComparison& moves, Colour owner) {
  const Grid& grid = moves.played.position.grid();
  std::vector<Point> stones;
  for (auto chain : grid.components(stone_of(owner))) {
    // The stone just played is not on the board after the best move.
    std::erase(chain, moves.played.move.point);
    if (!chain.empty() && fate_differs(moves.played, moves.best, owner, chain, kLikelyOwned) &&
        all_swing(moves, chain, kChangesHands))
      stones.push_back(chain.front());
  }
  return whole_chains(grid, stones);
}

// A line that starts as `continuation` does and captures all of `stones`. The fight is read on from the
// attacker's first move, or failing that from the end of all that the search expects. Empty if neither works.
std::vector<Move> capture_in(const MoveComparison& moves, const Continuation& continuation,
                             std::vector<Point> stones) {
  const Cell victim = continuation.position.grid()[stones.front()];
  if (victim == stone_of(moves.mover())) {
    const std::vector<Move> ladder = ladder_line(continuation.position, stones.front());
    const std::vector<Point> taken = stones_captured_in(continuation.position, ladder);
    if (std::ranges::all_of(stones, [&](Point stone) { return std::ranges::contains(taken, stone); }))
      return joined({continuation.move}, ladder);
  }
  Random random(kCoachSeed);
  const OwnershipMaps expected{continuation.ownership, continuation.ownership};
  CaptureReader reader(assume_owners(continuation.position.grid(), expected),
                       &moves.searcher.networks().usual, random);
  const std::size_t first_attack = victim == stone_of(moves.mover()) ? 2 : 1;
  Position position = moves.before;
  std::vector<Move> line;
  for (const Move move : continuation.line) {
    if (!position.play(move)) break;
    line.push_back(move);
    std::erase_if(stones, [&](Point stone) { return position.grid()[stone] == Cell::Empty; });
    if (stones.empty()) return line;
    if (line.size() != first_attack && line.size() != continuation.line.size()) continue;
    if (const auto rest = reader.read(position, stones, {kLongestCapture}); !rest.empty())
      return joined(line, rest);
  }
  return {};
}

// The capture of the group that holds the first of `at_stake`, or else of that one chain. It names every
// chain at stake that the line takes off.
Task<std::optional<Finding>> group_captured(const MoveComparison& moves, Cause cause,
                                            const Continuation& continuation,
                                            const std::vector<Point>& at_stake) {
  const Grid& grid = moves.played.position.grid();
  const std::vector<Point> chain = grid.connected(at_stake.front());
  std::vector<Point> group = loosely_connected(grid, chain.front());
  std::erase_if(group, [&](Point stone) { return !std::ranges::contains(at_stake, stone); });
  std::vector<Move> line = capture_in(moves, continuation, group);
  if (line.empty() && group.size() > chain.size()) line = capture_in(moves, continuation, chain);
  if (line.empty()) co_return {};

  std::vector<Point> stones = stones_captured_in(moves.before, line);
  std::erase_if(stones, [&](Point stone) { return !std::ranges::contains(at_stake, stone); });
  // Stones that the better move leaves in doubt fall with the rest, but are not said to have been saved.
  if (cause == Cause::GroupDied) stones = firmly_saved(moves, std::move(stones));
  if (stones.size() < kSmallestGroup) co_return {};
  // A few stones of a large group that dies are not the reason.
  const std::vector<Point> place = main_swing(moves);
  const auto there =
      std::ranges::count_if(at_stake, [&](Point stone) { return std::ranges::contains(place, stone); });
  if (there > kMostAtStakePerCaptured * std::ssize(stones)) co_return {};
  if (!co_await is_fate_confirmed(moves, colour_of(grid[chain.front()]), stones)) co_return {};
  Finding finding{.cause = cause, .stones = whole_chains(grid, stones), .line = std::move(line)};
  finding.line = without_distant_exchanges(moves.before, finding);
  co_return finding;
}

// Gives the capture of one chain its name, where its first move has one.
Finding with_tesuji(const MoveComparison& moves, Finding death) {
  const Position& position = moves.played.position;
  const Point stone = death.stones.front();
  const Move attack = death.line.at(1);
  if (attack.point.is_pass() || position.board().chain_size(stone) != std::ssize(death.stones)) return death;
  if (is_snapback(position.board(), attack, stone)) {
    death.cause = Cause::CaughtInSnapback;
  } else if (position.grid().adjacent(death.stones, Cell::Empty).size() <= kMostNettedLiberties &&
             is_net(position.grid(), death.stones, attack)) {
    death.cause = Cause::CaughtInNet;
  } else {
    return death;
  }
  death.points = {attack.point};
  return death;
}

bool fills_eye(const Position& before, const Continuation& continuation) {
  const Move move = continuation.move;
  return is_stone(continuation.position.grid()[move.point]) && before.grid().is_eye(move.point, move.colour);
}

std::optional<Finding> cut_at(const MoveComparison& moves, Point point) {
  const Move cut{moves.other(), point};
  std::vector<Point> stones = stones_cut_by(moves.played.position, cut);
  if (stones.empty()) return {};
  // The best move may prevent the cut, or be ready to capture its stone.
  if (!stones_cut_by(moves.best.position, cut).empty() && moves.best.ownership.of(cut.colour, point) >= 0)
    return {};
  // A cut matters only if its stone is expected to live, and the points are lost there.
  const std::vector<Point> place = main_swing(moves);
  if (moves.played.ownership.of(cut.colour, point) < kLikelyOwned || !is_within(point, place, 1) ||
      moves.best.reply() == point) {
    return {};
  }
  if (join_by_capture(moves.played, stones, cut)) return {};
  // A cut that saves a large group is told as the chance to kill it that was missed.
  const std::vector<Point> saved = stones_that_swing(moves, place, cut.colour, kLikelyOwned);
  if (saved.size() > kMostStonesSavedByCut && moves.points_lost_at(saved) > moves.points_lost_at(stones))
    return {};
  // A distant move can spoil a cut by chance, as a ladder breaker does.
  if (!is_within(moves.best.move.point, {&point, 1}, kAttackReach)) return {};
  return Finding{
      .cause = Cause::AllowedCut,
      .stones = std::move(stones),
      .points = {point},
      .line = moves.played.reply() == point ? moves.played.line : std::vector{moves.played.move, cut}};
}

}  // namespace

Task<std::optional<Finding>> check_filled_eye(const MoveComparison& moves) {
  if (!fills_eye(moves.before, moves.played) || fills_eye(moves.before, moves.best)) co_return {};
  const Point eye = moves.played.move.point;
  Finding finding{.cause = Cause::FilledOwnEye,
                  .stones = whole_chains(moves.played.position.grid(), {eye}),
                  .points = {eye}};
  const std::vector<Point> at_stake = stones_at_stake(moves, moves.mover());
  if (!std::ranges::contains(at_stake, eye)) co_return finding;
  std::vector<Point> chain_first = finding.stones;
  chain_first.insert(chain_first.end(), at_stake.begin(), at_stake.end());
  if (auto death = co_await group_captured(moves, finding.cause, moves.played, chain_first)) {
    finding.stones = std::move(death->stones);
    finding.line = std::move(death->line);
  }
  co_return finding;
}

std::optional<Finding> check_cut_by_reply(const MoveComparison& moves) {
  return cut_at(moves, moves.played.reply());
}

std::optional<Finding> check_cut_at_best_move(const MoveComparison& moves) {
  const Move cut{moves.other(), moves.best.move.point};
  return std::ranges::contains(moves.played.line, cut) ? cut_at(moves, cut.point) : std::nullopt;
}

Task<std::optional<Finding>> check_life_and_death(const MoveComparison& moves) {
  const std::vector<Point> lost = stones_at_stake(moves, moves.mover());
  const std::vector<Point> spared = stones_at_stake(moves, moves.other());
  if (lost.empty() && spared.empty()) co_return {};
  if (lost.size() < spared.size()) {
    std::optional<Finding> capture = co_await group_captured(moves, Cause::MissedCapture, moves.best, spared);
    if (capture && capture->line.size() > kFewMoves) capture->cause = Cause::MissedKill;
    co_return capture;
  }
  const std::optional<Finding> death = co_await group_captured(moves, Cause::GroupDied, moves.played, lost);
  co_return death.transform([&](const Finding& found) { return with_tesuji(moves, found); });
}

}  // namespace ponnuki
