#include "audit.h"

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

}  // namespace

bool is_truthful(const Position& before, const Study& study, Evaluator& referee) {
  const auto& [cause, stones, points, line] = study.finding;
  const Colour us = study.played.colour;
  const Colour them = opponent(us);
  const Grid& start = before.grid();
  const Grid next = plain::play(start, study.played).value();

  Grid end = start;
  std::vector<Point> standing = stones;  // Those that the line never takes off.
  for (std::size_t i = 0; i < line.size(); ++i) {
    const auto played = plain::play(end, line[i]);
    if (!played || line[i].colour != (i % 2 == 0 ? us : them)) return false;
    std::erase_if(standing, [&](Point stone) { return is_stone(end[stone]) && !is_stone((*played)[stone]); });
    end = *played;
  }
  if (!line.empty() && (line[0] == study.played) == (cause == Cause::MissedCapture)) return false;

  const auto opinion_after = [&](Point point) {
    return Opinion::considered(referee, before.after(point), us);
  };
  const auto fate_differs = [&](Point right) {
    return opinion_after(right).hold_on(stones) > 0 && opinion_after(study.played.point).hold_on(stones) < 0;
  };
  const auto has_last_liberty = [&](const Grid& grid) {
    return all_hold(grid, stones, us) && plain::liberties(grid, stones[0]) == points;
  };
  const bool moved_them = std::ranges::count(stones, study.played.point) == 1;
  const bool passed = study.played.point.is_pass();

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
      return moved_them && standing.empty() && plain::is_taken_by_ataris(next, study.played.point) &&
             std::ranges::any_of(stones, [&](Point stone) {
               return is_stone(start[stone]) && plain::liberties(start, stone).size() == 1;
             });
    case Cause::ChasedInBrokenLadder:
      return all_hold(next, stones, them) && plain::liberties(next, stones[0]).size() == 1 &&
             plain::can_escape(next, stones[0]) && standing == stones &&
             plain::liberties(end, stones[0]).size() > 1;
    case Cause::FilledOwnEye:
      return is_eye_of(start, study.played.point, us) &&
             (line.empty() || (standing.empty() && fate_differs(study.best)));
    case Cause::GroupDied:
      return all_hold(next, stones, us) && standing.empty() && fate_differs(study.best);
    case Cause::AllowedCut:
      return all_hold(next, stones, us) && plain::cuts(next, {them, points.at(0)});
    case Cause::PassedWithOpenBorder:
      return passed && std::ranges::all_of(points, [&](Point point) { return is_gap(start, point); });
    case Cause::PassedTooSoon:
      return passed && opinion_after(study.best).lead() > opinion_after(Point::pass()).lead();
    case Cause::PlayedSmall:
      return distance(study.best, study.played.point) > 2 &&
             opinion_after(study.best).lead() > opinion_after(study.played.point).lead();
  }
  return false;
}

}  // namespace ponnuki
