#include "audit.h"

#include <array>

#include "plain_rules.h"
#include "referee.h"

namespace ponnuki {
namespace {

bool all_hold(const Grid& grid, const std::vector<Point>& stones, Colour colour) {
  return !stones.empty() &&
         std::ranges::all_of(stones, [&](Point stone) { return grid[stone] == stone_of(colour); });
}

bool is_eye_of(const Grid& grid, Point point, Colour colour) {
  const auto theirs = std::ranges::count(point.diagonals(), stone_of(opponent(colour)),
                                         [&](Point corner) { return grid[corner]; });
  return grid.count_neighbours(point, stone_of(colour)) + grid.count_neighbours(point, Cell::Edge) == 4 &&
         theirs <= (grid.touches(point, Cell::Edge) ? 0 : 1);
}

// An empty point from which both colours can be reached.
bool is_gap(const Grid& grid, Point point) {
  if (grid[point] != Cell::Empty) return false;
  const std::vector<Point> region = grid.connected(point);
  return !grid.adjacent(region, Cell::Black).empty() && !grid.adjacent(region, Cell::White).empty();
}

// The words count `stones`, and a player checks that against the board.
bool are_whole_chains(const Grid& grid, const std::vector<Point>& stones) {
  return std::ranges::all_of(stones, [&](Point stone) {
    return is_stone(grid[stone]) && std::ranges::all_of(grid.connected(stone), [&](Point other) {
             return std::ranges::contains(stones, other);
           });
  });
}

bool starts_with_better_move(Cause cause) {
  return std::ranges::contains(
      std::array{Cause::MissedCapture, Cause::MissedKill, Cause::MissedAttack, Cause::MissedDefence,
                 Cause::MissedCut, Cause::MissedReduction, Cause::GoteBeforeSente, Cause::SmallerEndgame,
                 Cause::PlayedSmall, Cause::DefendedSafeGroup, Cause::AttackedDeadStones,
                 Cause::AnsweredNeedlessly, Cause::MissedBigPoint},
      cause);
}

// Whether the better move has the same fault by the rules, so that it cannot be the reason.
bool better_move_shares_cause(const Grid& start, const MoveAnalysis& analysis) {
  const auto& [cause, stones, points, line, opposing, worth, effect, ko] = analysis.finding;
  const Move best{analysis.played.colour, analysis.best};
  const Grid better = plain::play(start, best).value();
  const auto is_in_atari = [&](Point stone) {
    return is_stone(better[stone]) && plain::liberties(better, stone).size() == 1;
  };
  switch (cause) {
    case Cause::LeftInAtari:
      return std::ranges::any_of(stones, is_in_atari);
    case Cause::SelfAtari:
      return stones.size() > 1 && std::ranges::count_if(stones, is_in_atari) >= std::ssize(stones) - 1;
    case Cause::MissedCapture:
      return line.at(0) != best;
    case Cause::FilledOwnEye:
      return !best.point.is_pass() && is_eye_of(start, best.point, best.colour);
    default:
      return false;
  }
}

}  // namespace

bool is_truthful(const Position& before, const MoveAnalysis& analysis, Evaluator& referee) {
  const auto& [cause, stones, points, line, opposing, worth, effect, ko] = analysis.finding;
  const Colour us = analysis.played.colour;
  const Colour them = opponent(us);
  const Grid& start = before.grid();
  const Grid next = plain::play(start, analysis.played).value();

  if (!are_whole_chains(next, stones) || better_move_shares_cause(start, analysis)) return false;

  Grid end = start;
  std::vector<Point> standing = stones;  // Those that the line never takes off.
  for (std::size_t i = 0; i < line.size(); ++i) {
    const auto played = plain::play(end, line[i]);
    if (!played || line[i].colour != (i % 2 == 0 ? us : them)) return false;
    std::erase_if(standing, [&](Point stone) { return is_stone(end[stone]) && !is_stone((*played)[stone]); });
    end = *played;
  }
  if (!line.empty() && (line[0] == analysis.played) == starts_with_better_move(cause)) return false;

  const auto opinion_after = [&](Point point) {
    return Opinion::considered(referee, before.after(point), us);
  };
  const auto fate_differs = [&](Point right) {
    return opinion_after(right).hold_on(stones) > 0 &&
           opinion_after(analysis.played.point).hold_on(stones) < 0;
  };
  const auto is_held_better = [&](const std::vector<Point>& place) {
    return opinion_after(analysis.best).hold_on(place) > opinion_after(analysis.played.point).hold_on(place);
  };
  const auto has_last_liberty = [&](const Grid& grid) {
    return all_hold(grid, stones, us) && plain::liberties(grid, stones[0]) == points;
  };
  const bool moved_them = std::ranges::count(stones, analysis.played.point) == 1;
  const bool passed = analysis.played.point.is_pass();

  switch (cause) {
    case Cause::Unknown:
      return stones.empty() && points.empty() && line.empty();
    case Cause::LeftInAtari:
      return has_last_liberty(start) && has_last_liberty(next) && plain::can_escape(start, stones[0]) &&
             standing.empty();
    case Cause::MissedCapture:
      if (!all_hold(start, stones, them) || !all_hold(next, stones, them) || !standing.empty()) return false;
      return plain::is_taken_by_ataris(start, stones[0]) || fate_differs(line[0].point);
    case Cause::SelfAtari:
      return moved_them && has_last_liberty(next) && standing.empty();
    case Cause::RanInLadder:
      return moved_them && standing.empty() && plain::is_taken_by_ataris(next, analysis.played.point) &&
             std::ranges::any_of(stones, [&](Point stone) {
               return is_stone(start[stone]) && plain::liberties(start, stone).size() == 1;
             });
    case Cause::ChasedInBrokenLadder:
      return all_hold(next, stones, them) && plain::liberties(next, stones[0]).size() == 1 &&
             plain::can_escape(next, stones[0]) && standing == stones &&
             plain::liberties(end, stones[0]).size() > 1;
    case Cause::AtariFromWrongSide:
      return all_hold(next, stones, them) &&
             plain::liberties(next, stones[0]) == std::vector{analysis.best} &&
             plain::can_escape(next, stones[0]);
    case Cause::FilledOwnEye:
      return is_eye_of(start, analysis.played.point, us) &&
             (line.empty() || (standing.empty() && fate_differs(analysis.best)));
    case Cause::GroupDied:
    case Cause::CaughtInNet:
    case Cause::CaughtInSnapback:
      return all_hold(next, stones, us) && standing.empty() && fate_differs(analysis.best);
    case Cause::AllowedCut:
      return all_hold(next, stones, us) && plain::cuts(next, {them, points.at(0)});
    case Cause::PassedWithOpenBorder:
      return passed && std::ranges::all_of(points, [&](Point point) { return is_gap(start, point); });
    case Cause::PassedTooSoon:
      return passed && opinion_after(analysis.best).lead() > opinion_after(Point::pass()).lead();
    case Cause::LostCapturingRace:
      return all_hold(next, stones, us) && all_hold(next, opposing, them) && fate_differs(analysis.best);
    case Cause::MissedLife:
    case Cause::MissedKill:
      return all_hold(next, stones, cause == Cause::MissedLife ? us : them) && fate_differs(analysis.best);
    case Cause::LeftWeakGroup:
    case Cause::MissedDefence:
    case Cause::MissedAttack:
      return all_hold(next, stones, cause == Cause::MissedAttack ? them : us) && is_held_better(stones);
    case Cause::MissedCut:
      return all_hold(start, stones, them) && plain::cuts(start, {us, points.at(0)});
    case Cause::LetTerritoryBeEntered:
    case Cause::MissedReduction:
    case Cause::MissedKeyPoint:
    case Cause::MissedBigPoint:
      return is_held_better(points);
    case Cause::AddedToDeadStones:
    case Cause::PlayedWhereItDies:
    case Cause::AttackedLivingGroup:
      return opinion_after(analysis.played.point).hold_on(stones) < 0 &&
             opinion_after(analysis.best).hold_on(stones) < 0;
    case Cause::DefendedSafeGroup:
    case Cause::AttackedDeadStones:
      return opinion_after(Point::pass()).hold_on(stones) > 0;
    case Cause::BadExchange:
      return opinion_after(analysis.best).lead() > opinion_after(analysis.played.point).lead();
    case Cause::AnsweredNeedlessly:
    case Cause::WorthlessKoThreat:
    case Cause::GoteBeforeSente:
    case Cause::SmallerEndgame:
    case Cause::PlayedSmall:
      return distance(analysis.best, analysis.played.point) > 2 &&
             opinion_after(analysis.best).lead() > opinion_after(analysis.played.point).lead();
  }
  return false;
}

}  // namespace ponnuki
