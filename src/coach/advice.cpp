#include "coach/advice.h"

#include <algorithm>

#include "coach/causes.h"
#include "coach/tactics.h"

namespace ponnuki {
namespace {

// A hint to pass stands when the best move gains less than this.
constexpr float kWorthPlaying = 0.5F;

void explain(Hint& hint, Purpose purpose, std::vector<Point> stones = {}) {
  hint.purpose = purpose;
  hint.stones = std::move(stones);
}

// What goes wrong without the move is the reason for it.
void explain_by_omission(Hint& hint, const Sequel& best, const Finding& omission) {
  const std::vector<Point>& stones = omission.stones;
  switch (omission.cause) {
    case Cause::LeftInAtari:
      if (ladder_line(best.position, stones.front()).empty()) explain(hint, Purpose::EscapesAtari, stones);
      break;
    case Cause::MissedCapture:
      if (omission.line.front() != best.move || omission.line.size() == 1) break;
      explain(hint, Purpose::Traps, stones);
      break;
    case Cause::GroupDied:
      explain(hint, Purpose::SavesGroup, stones);
      break;
    case Cause::AllowedCut:
      explain(hint, Purpose::Connects, stones);
      break;
    case Cause::PassedWithOpenBorder:
      if (std::ranges::any_of(omission.points, [&](Point gap) { return distance(gap, hint.point) <= 1; })) {
        explain(hint, Purpose::ClosesBorder);
      }
      break;
    default:
      break;
  }
}

void explain_by_rules(Hint& hint, const Position& before, const Sequel& best, float worth) {
  const Grid& grid = best.position.grid();
  if (const auto captured = best.position.last_captured(); !captured.empty()) {
    return explain(hint, Purpose::Captures, {captured.begin(), captured.end()});
  }
  for (const Point stone : grid.adjacent({hint.point}, stone_of(opponent(best.move.colour)))) {
    if (best.position.board().in_atari(stone))
      return explain(hint, Purpose::GivesAtari, grid.connected(stone));
  }
  if (auto cut = stones_cut_by(before, best.move); !cut.empty())
    return explain(hint, Purpose::Cuts, std::move(cut));
  const auto is_occupied = [&](Point near) { return is_stone(grid[near]); };
  if (worth >= kSmallestMistake && std::ranges::none_of(hint.point.neighbours(), is_occupied) &&
      std::ranges::none_of(hint.point.diagonals(), is_occupied)) {
    explain(hint, Purpose::TakesBigPoint);
  }
}

float lead_at_a_glance(const Position& position, Evaluator& network) {
  return network.evaluate({.position = &position, .pass_history = PassHistory::Hidden}).lead;
}

}  // namespace

Hint find_hint(const Position& position, Evaluator& network, int effort) {
  MoveReader reader(position, network, effort);
  const Sequel best = reader.sequel_of(reader.best_move());
  if (best.move.point.is_pass()) return {.purpose = Purpose::NothingLeft};
  const Sequel idle = reader.sequel_of(Point::pass());
  const float worth = best.lead - idle.lead;
  // The network also likes to tidy up inside its own area, which a learner should not be told to do.
  if (worth < kWorthPlaying && idle.hold_on({&best.move.point, 1}) > 0.9F) {
    return {.purpose = Purpose::NothingLeft};
  }
  Hint hint{.point = best.move.point};
  if (worth >= kSmallestMistake) explain_by_omission(hint, best, find_cause(reader, idle, best));
  if (hint.purpose == Purpose::Unknown) explain_by_rules(hint, position, best, worth);
  return hint;
}

std::optional<Study> check_for_blunder(const Position& before, Point played, Evaluator& network,
                                       float threshold) {
  // The second lead is the opponent's.
  const float apparent_loss =
      lead_at_a_glance(before, network) + lead_at_a_glance(before.after(played), network);
  if (apparent_loss < threshold / 2) return std::nullopt;
  Study study = study_move(before, played, network, kLiveEffort);
  if (study.points_lost < threshold) return std::nullopt;
  return study;
}

Attempt try_puzzle(const Position& position, const Puzzle& puzzle, Point attempt, Evaluator& network,
                   int effort) {
  if (attempt == puzzle.best) return {.solved = true};
  if (!position.is_legal({position.to_move(), attempt})) return {.points_lost = puzzle.points_lost};
  // No search for the best move is needed, so the two sequels get its share.
  MoveReader reader(position, network, effort * 5 / 3);
  const Sequel best = reader.sequel_of(puzzle.best);
  const Sequel tried = reader.sequel_of(attempt);
  const float lost = attempt == puzzle.mistake ? puzzle.points_lost : std::max(0.0F, best.lead - tried.lead);
  // The estimates are rougher where more is at stake.
  const float tolerance = std::clamp(puzzle.points_lost / 4, 1.0F, 3.0F);
  Attempt result{.solved = lost <= tolerance && attempt != puzzle.mistake, .points_lost = lost};
  if (!result.solved && lost >= kSmallestMistake) result.finding = find_cause(reader, tried, best);
  return result;
}

}  // namespace ponnuki
