#include "coach/gaps.h"

#include "rules/area.h"

namespace ponnuki {
namespace {

// Shutting in fewer points than this is making an eye, not closing a border.
constexpr std::size_t kSmallestTerritory = 3;

}  // namespace

std::vector<Point> find_gaps(const Sequel& passed, const Sequel& best) {
  const Grid& grid = passed.position.grid();
  const Cell own = stone_of(passed.move.colour);
  std::vector<Point> dead;
  for (const auto& chain : grid.components(stone_of(opponent(passed.move.colour)))) {
    if (best.hold_on(chain) > kChangesHands) dead.insert(dead.end(), chain.begin(), chain.end());
  }
  const Grid open = count_area(grid, dead).owners;
  const auto close_the_border = [&](const std::vector<Point>& gaps) {
    Grid closed = grid;
    for (const Point gap : gaps) closed.set(gap, own);
    std::vector<Point> gained = count_area(closed, dead).owners.all(own);
    std::erase_if(gained, [&](Point point) { return open[point] == own; });
    return gained.size() >= gaps.size() + kSmallestTerritory && best.hold_on(gained) > kChangesHands;
  };

  std::vector<Point> places{passed.reply(), best.move.point};
  std::erase(places, Point::pass());
  for (const Point near : grid.adjacent(places, Cell::Empty)) places.push_back(near);
  std::erase_if(places, [&](Point place) { return open[place] != Cell::Empty; });
  for (const Point place : places) {
    if (close_the_border({place})) return {place};
  }
  for (std::size_t second = 1; second < places.size(); ++second) {
    for (const Point first : std::span(places).first(second)) {
      if (close_the_border({first, places[second]})) return {first, places[second]};
    }
  }
  return {};
}

}  // namespace ponnuki
