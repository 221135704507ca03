#include "game/board_view.h"

#include "binding.h"
#include "rules/handicap.h"
#include "wire/rules_json.h"

namespace ponnuki {
namespace {

Json chains_view(const Position& position) {
  const Grid& grid = position.grid();
  Json chains = Json::array();
  for (const Colour colour : {Colour::Black, Colour::White}) {
    for (const std::vector<Point>& stones : grid.components(stone_of(colour))) {
      std::vector<Point> liberties = grid.adjacent(stones, Cell::Empty);
      std::ranges::sort(liberties);
      chains.push_back({{"colour", colour_json(colour)},
                        {"stones", points_json(stones, grid.size())},
                        {"liberties", points_json(liberties, grid.size())},
                        {"inAtari", liberties.size() == 1}});
    }
  }
  return chains;
}

Json show_board(const JsonReader& in) {
  return board_view(read_position(in["position"]));
}

Json try_move(const JsonReader& in) {
  Position position = read_position(in["position"]);
  const auto played = position.play({position.to_move(), read_point(in["point"], position.size())});
  if (!played) return {{"refusal", refusal_json(played.error())}};
  return {{"position", position_json(position)}, {"board", board_view(position)}};
}

[[gnu::constructor]] void expose_board_view() {
  expose("showBoard", show_board);
  expose("tryMove", try_move);
}

}  // namespace

Json board_view(const Position& position) {
  const Size size = position.size();
  return {{"width", size.width},
          {"height", size.height},
          {"stones", grid_json(position.grid())},
          {"stars", points_json(star_points(size), size)},
          {"chains", chains_view(position)},
          {"lastMove", position.moves().empty() ? Json() : move_json(position.moves().back(), size)},
          {"lastCaptured", points_json(position.last_captured(), size)},
          {"captures",
           {{"black", position.captures(Colour::Black)}, {"white", position.captures(Colour::White)}}}};
}

}  // namespace ponnuki
