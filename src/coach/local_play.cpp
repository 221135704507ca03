#include "coach/local_play.h"

#include <algorithm>

#include "coach/named_stones.h"
#include "reading/capture_line.h"

namespace ponnuki {
namespace {

// All by judgement.

// A line is lengthened to this many moves by any that are not absurd, even if both sides have more urgent
// things to do.
constexpr std::size_t kShortLine = 3;
constexpr float kAbsurdPolicy = 0.001F;
// It goes on to this many while its moves are plausible, or to the second number where stones are to die.
constexpr float kPlausiblePolicy = 0.02F;
constexpr std::size_t kLongEnoughLine = 6;
constexpr std::size_t kLongEnoughToKill = 11;
// How far from a place its play goes: a one-point jump or a diagonal move.
constexpr int kLocalReach = 2;

bool is_life_and_death(Cause cause) {
  return cause == Cause::GroupDied || cause == Cause::MissedLife || cause == Cause::MissedKill ||
         cause == Cause::MissedCapture || cause == Cause::LostCapturingRace;
}

// The stones and points at which the line of `finding` is to stay.
std::vector<Point> subject_of(const Finding& finding, Move best) {
  const bool starts_with_best = finding.line.front() == best;
  // A cause about size names stones that have nothing to do with the better move.
  if (finding.worth && starts_with_best) return {best.point};
  std::vector<Point> subject = finding.stones;
  std::ranges::copy(finding.opposing, std::back_inserter(subject));
  std::ranges::copy(finding.points, std::back_inserter(subject));
  if (starts_with_best) subject.push_back(best.point);
  return subject;
}

// Whether the side that suffers, which is to move in `position`, has got back what the finding says it loses.
bool is_given_back(const MoveComparison& moves, const Finding& finding, const Position& position,
                   const Evaluation& seen) {
  const Colour sufferer = position.to_move();
  if (is_life_and_death(finding.cause))
    return OwnershipMap(position.size(), seen.ownership, sufferer).of(sufferer, finding.stones) >
           kLikelyOwned;
  return seen.lead > (sufferer == moves.mover() ? moves.best.lead : -moves.played.lead);
}

// The move that the network likes best next to `place`, if it has `least_policy`.
std::optional<Point> likeliest_move_at(const std::vector<Point>& place, const Position& position,
                                       const Evaluation& seen, float least_policy) {
  std::optional<Point> likeliest;
  float most = least_policy;
  for (const Point point : position.legal_points(position.to_move())) {
    const float policy = seen.policy[position.size().offset(point)];
    if (policy > most && is_within(point, place, kLocalReach)) {
      most = policy;
      likeliest = point;
    }
  }
  return likeliest;
}

}  // namespace

std::vector<Move> local_line(const MoveComparison& moves, const Finding& finding) {
  std::vector<Point> place = subject_of(finding, moves.best.move);
  // A fight can run away from where it began, so the last move is part of the place.
  place.push_back(place.back());
  std::vector<Move> line{finding.line.front()};
  Position position = moves.before.after(line.front());
  const auto play = [&](Move move) {
    if (!position.play(move)) return false;
    line.push_back(move);
    place.back() = move.point;
    return true;
  };
  while (line.size() < finding.line.size()) {
    const Move next = finding.line[line.size()];
    if (!is_within(next.point, place, kAttackReach) || !play(next)) break;
  }
  Evaluator& network = moves.searcher.networks().stronger();
  const Colour gainer = line.front() == moves.best.move ? moves.mover() : moves.other();
  const bool is_kill = is_life_and_death(finding.cause);
  for (;;) {
    const Evaluation seen = first_look(position, network);
    // A move that rests on few visits or none can spoil the lesson, and is then not shown.
    if (line.size() > 2 && position.to_move() != gainer && is_given_back(moves, finding, position, seen)) {
      line.pop_back();
      break;
    }
    if (line.size() >= (is_kill ? kLongEnoughToKill : kLongEnoughLine)) break;
    const float least_policy = line.size() < kShortLine ? kAbsurdPolicy : kPlausiblePolicy;
    const std::optional<Point> next = likeliest_move_at(place, position, seen, least_policy);
    if (!next || !play({position.to_move(), *next})) break;
  }
  // A line that ends with the answer of the side that suffers seems to say the opposite.
  if (line.size() > 2 && line.back().colour != gainer) line.pop_back();
  return line;
}

std::vector<Move> without_distant_exchanges(const Position& before, const Finding& finding) {
  std::vector<Move> line = finding.line;
  const auto is_distant = [&](Move move) {
    return std::ranges::all_of(finding.stones, [&](Point stone) { return are_apart(move.point, stone); });
  };
  // Only the opening moves are the search's. The rest were read, and a ladder rightly runs far.
  for (std::size_t i = 1; i + 2 < line.size() && i < kLongestExpectedLine;) {
    std::vector<Move> shorter = line;
    const auto exchange = shorter.begin() + static_cast<std::ptrdiff_t>(i);
    shorter.erase(exchange, exchange + 2);
    Position position = before;
    const bool is_needless =
        is_distant(line[i]) && is_distant(line[i + 1]) &&
        std::ranges::all_of(shorter, [&](Move move) { return position.play(move).has_value(); }) &&
        stones_captured_in(before, shorter) == stones_captured_in(before, line);
    if (is_needless) {
      line = std::move(shorter);
    } else {
      ++i;
    }
  }
  return line;
}

bool is_answered(const Continuation& after) {
  const Grid& grid = after.position.grid();
  const auto [mover, point] = after.move;
  const Cell theirs = stone_of(opponent(mover));
  if (!is_within(point, grid.all(theirs), 2)) return false;
  return are_near(after.reply(), point) ||
         is_within(after.reply(), whole_chains(grid, grid.adjacent({point}, theirs)), 1);
}

bool is_still_to_come(const Finding& finding, const MoveComparison& moves) {
  if (finding.worth || finding.line.front() != moves.best.move) return false;
  for (const Move move : moves.played.line) {
    if (move == moves.best.move) return true;
    const bool is_there =
        are_near(move.point, moves.best.move.point) || is_within(move.point, finding.stones, kLocalReach);
    if (move.colour == moves.other() && is_there) return false;
  }
  // Two moves that are both answered can both be played, so neither is given up for the other.
  return are_near(moves.played.reply(), moves.played.move.point) &&
         are_near(moves.best.reply(), moves.best.move.point) &&
         are_apart(moves.played.move.point, moves.best.move.point);
}

bool is_reply_expected(const Finding& finding, const MoveComparison& moves) {
  if (finding.cause == Cause::BadExchange || finding.cause == Cause::AtariFromWrongSide)
    return moves.played.reply() == finding.points.front();
  if (finding.cause == Cause::MissedKeyPoint) return are_near(moves.played.reply(), moves.best.move.point);
  const auto plays_at = [&](const std::vector<Point>& place, int reach) {
    return std::ranges::any_of(moves.played.line, [&](Move move) {
      return move.colour == moves.other() && is_within(move.point, place, reach);
    });
  };
  if (finding.cause == Cause::LetTerritoryBeEntered) return plays_at(finding.points, 1);
  return finding.cause != Cause::LeftWeakGroup || plays_at(finding.stones, kAttackReach);
}

// A line that was read out is no guide: stones that are dead anyway often take a ko on their way off the
// board.
std::optional<Point> ko_at_stones(const MoveComparison& moves, const Finding& finding) {
  // To take a single stone may start a ko, but does not depend on one.
  const bool is_cut = finding.cause == Cause::AllowedCut || finding.cause == Cause::MissedCut;
  if (!(is_cut || is_life_and_death(finding.cause)) || finding.stones.size() == 1) return std::nullopt;
  Position position = moves.before;
  for (const Move move : finding.line.front() == moves.best.move ? moves.best.line : moves.played.line) {
    if (!position.play(move)) break;
    if (!position.board().ko().point.is_pass() && is_within(move.point, finding.stones, 1)) return move.point;
  }
  return std::nullopt;
}

}  // namespace ponnuki
