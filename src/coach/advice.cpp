#include "coach/advice.h"

#include <algorithm>

#include "coach/causes.h"
#include "coach/loss.h"
#include "coach/named_stones.h"
#include "judge/judge.h"
#include "reading/capture_go.h"
#include "reading/capture_line.h"
#include "reading/connection.h"
#include "rules/life.h"

namespace ponnuki {
namespace {

// All by judgement.

// The hint is to pass when the best move is inside the player's own area and gains less than this.
constexpr float kWorthPlaying = 0.5F;
// A move gets a full analysis only if two evaluations show this share of a blunder's loss.
constexpr float kApparentShareOfBlunder = 0.5F;
// A puzzle's answer may lose this share of what the mistake lost, within these limits in points. Estimates
// are rougher where more is at stake.
constexpr float kPuzzleToleranceShare = 0.25F;
constexpr float kLeastPuzzleTolerance = 1;
constexpr float kMostPuzzleTolerance = 3;

// What goes wrong after a pass, and not after the hinted move, is the reason for that move.
Hint hint_from_pass(Point point, const Finding& after_pass) {
  switch (after_pass.cause) {
    case Cause::LeftInAtari:
      return {point, Purpose::EscapesAtari, after_pass.stones};
    case Cause::MissedCapture:
      return {point, after_pass.line.size() == 1 ? Purpose::Captures : Purpose::Traps, after_pass.stones};
    case Cause::MissedKill:
      return {point, Purpose::Traps, after_pass.stones};
    case Cause::GroupDied:
    case Cause::CaughtInNet:
    case Cause::CaughtInSnapback:
    case Cause::LostCapturingRace:
    case Cause::MissedLife:
      return {point, Purpose::SavesGroup, after_pass.stones};
    case Cause::AllowedCut:
      return {point, Purpose::Connects, after_pass.stones};
    case Cause::PassedWithOpenBorder:
      return {point, Purpose::ClosesBorder};
    default:
      return {point};
  }
}

// What the move does on the board. `gain` is in points, against a pass.
Hint hint_from_rules(const Position& before, Point point, float gain) {
  const Move move{before.to_move(), point};
  const Position after = before.after(move);
  const Grid& grid = after.grid();
  if (const auto captured = after.last_captured(); !captured.empty())
    return {point, Purpose::Captures, whole_chains(before.grid(), {captured.begin(), captured.end()})};
  if (auto in_atari = stones_put_in_atari(before, point); !in_atari.empty())
    return {point, Purpose::GivesAtari, std::move(in_atari)};
  if (auto cut = stones_cut_by(before, move); !cut.empty()) return {point, Purpose::Cuts, std::move(cut)};
  const auto is_occupied = [&](Point near) { return is_stone(grid[near]); };
  const bool is_in_the_open = std::ranges::none_of(point.neighbours(), is_occupied) &&
                              std::ranges::none_of(point.diagonals(), is_occupied);
  return {point, is_in_the_open && gain >= kSmallestMistake ? Purpose::TakesBigPoint : Purpose::Unknown};
}

Task<Hint> purpose_of(MoveSearcher& searcher, const Continuation& best) {
  const Continuation pass = co_await searcher.continuation_of(Point::pass());
  const Point point = best.move.point;
  const float gain = best.lead - pass.lead;
  if (gain >= kSmallestMistake) {
    Hint hint = hint_from_pass(point, co_await find_cause(searcher, Point::pass(), point));
    if (hint.purpose != Purpose::Unknown) co_return hint;
  }
  co_return hint_from_rules(searcher.position(), point, gain);
}

// Nothing when no move gains anything, taking dead stones as dead.
Task<std::optional<Hint>> hint_by_search(const Position& position, Evaluator& network, int visits) {
  // The judge is asked first, since the network's doubt about dead stones can make a needless move look good.
  const PlayLeft play_left = judge_count(position, &network, kCoachSeed).play_left;
  if (play_left == PlayLeft::Nothing) co_return std::nullopt;
  MoveSearcher searcher(position, network, visits);
  const Continuation best = co_await searcher.continuation_of(co_await searcher.best_move());
  const Point point = best.move.point;
  if (point.is_pass()) co_return std::nullopt;
  const Continuation pass = co_await searcher.continuation_of(Point::pass());
  const float gain = best.lead - pass.lead;
  // The network also likes to tidy up inside its own area, which a learner should not be told to do once
  // that area is walled in.
  if (play_left != PlayLeft::OpenGround && gain < kWorthPlaying &&
      pass.ownership.of(position.to_move(), point) > kPlainlyOwned) {
    co_return std::nullopt;
  }
  co_return co_await purpose_of(searcher, best);
}

// The first move towards capturing dead stones that would count if they stayed.
std::optional<Hint> hint_to_capture(const Position& position, const HintRequest& request,
                                    Evaluator& network) {
  if (request.ending == Ending::MarkDead && request.contested.empty()) return std::nullopt;
  const std::vector<Point> dead =
      warn_before_pass(position, request.ending, request.contested, &network, kCoachSeed).uncaptured;
  const Grid proven = pass_alive_area(position.grid());
  Random random(kCoachSeed);
  CaptureReader reader({proven, proven}, &network, random);
  for (const Point stone : one_stone_per_chain(dead)) {
    const std::vector<Point> chain = position.grid().connected(stone);
    const std::vector<Move> line = reader.read(position, chain, {position.size().area(), 0});
    if (line.size() == 1) return hint_from_rules(position, line.front().point, 0);
    if (!line.empty()) return Hint{line.front().point, Purpose::Traps, chain};
  }
  return std::nullopt;
}

}  // namespace

Task<Hint> find_hint(const Position& position, Evaluator& network, const HintRequest& request) {
  if (auto hint = co_await hint_by_search(position, network, request.visits)) co_return *std::move(hint);
  co_return hint_to_capture(position, request, network).value_or(Hint{.purpose = Purpose::NothingLeft});
}

Task<Hint> find_purpose(const Position& position, Point point, Evaluator& network) {
  MoveSearcher searcher(position, network, kLiveVisits);
  const Continuation played = co_await searcher.continuation_of(point);
  co_return co_await purpose_of(searcher, played);
}

Hint find_capture_go_hint(const Position& position) {
  const std::vector<ValuedMove> moves = read_capture_go(position, kDeepestCaptureGoReading);
  // Of equal moves, a stone teaches more than the pass, and one far from the edge is the safest.
  const Point point =
      std::ranges::max(moves, {}, [&](const ValuedMove& move) {
        return std::pair(move.value, move.point.is_pass() ? 0 : position.size().line_of(move.point));
      }).point;
  if (point.is_pass()) return {.purpose = Purpose::NothingLeft};
  Hint hint = hint_from_rules(position, point, 0);
  std::vector<Point> in_atari = position.grid().adjacent({point}, stone_of(position.to_move()));
  std::erase_if(in_atari, [&](Point stone) { return !position.board().in_atari(stone); });
  if (hint.purpose == Purpose::Captures || in_atari.empty() ||
      position.board().is_self_atari({position.to_move(), point}))
    return hint;
  return {point, Purpose::EscapesAtari, whole_chains(position.grid(), in_atari)};
}

Task<std::optional<MoveAnalysis>> check_for_blunder(const Position& before, Point played, Evaluator& network,
                                                    float threshold) {
  // A sum, because the lead after the move is from the opponent's point of view.
  const float apparent_loss =
      lead_without_search(before, network) + lead_without_search(before.after(played), network);
  if (apparent_loss < kApparentShareOfBlunder * threshold) co_return std::nullopt;
  MoveAnalysis analysis = co_await analyse_move(before, played, network, kLiveVisits);
  if (analysis.points_lost < threshold) co_return std::nullopt;
  co_return analysis;
}

Task<Attempt> try_puzzle(const Position& position, const Puzzle& puzzle, Point attempt, Evaluator& network,
                         int visits) {
  if (attempt == puzzle.best) co_return {.solved = true};
  if (!position.is_legal({position.to_move(), attempt})) co_return {.points_lost = puzzle.points_lost};
  // No search for the best move is needed, so the two continuations get its visits too.
  MoveSearcher searcher(position, network, visits * 5 / 3);
  const Continuation best = co_await searcher.continuation_of(puzzle.best);
  const Continuation tried = co_await searcher.continuation_of(attempt);
  const float lost = attempt == puzzle.mistake ? puzzle.points_lost : std::max(0.0F, best.lead - tried.lead);
  const float tolerance =
      std::clamp(kPuzzleToleranceShare * puzzle.points_lost, kLeastPuzzleTolerance, kMostPuzzleTolerance);
  Attempt result{.solved = lost <= tolerance && attempt != puzzle.mistake, .points_lost = lost};
  if (!result.solved && lost >= kSmallestMistake)
    result.finding = co_await find_cause(searcher, attempt, puzzle.best);
  co_return result;
}

}  // namespace ponnuki
