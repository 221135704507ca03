#include "manners.h"

#include <algorithm>

#include "bots/roster.h"
#include "search/tactics.h"

namespace ponnuki {

bool is_settled(const Position& position, const Verdict& verdict) {
  const auto is_playable = [&](Point point) {
    const Move move{position.to_move(), point};
    return position.is_legal(move) && !can_be_trapped(position.board(), move);
  };
  const Grid owners = count_area(position.grid(), verdict.stones(Life::Dead)).owners;
  return verdict.is_sure() && std::ranges::none_of(owners.all(Cell::Empty), is_playable);
}

bool cleans_up(Position position, const Verdict& verdict, Colour cleaner, std::string_view bot_name,
               Ending ending) {
  const Cell theirs = stone_of(opponent(cleaner));
  std::vector<Point> left = verdict.stones(Life::Dead);
  const auto forget_captured = [&] {
    std::erase_if(left, [&](Point stone) { return position.grid()[stone] != theirs; });
  };
  forget_captured();
  const auto bot = make_bot(bot_name, {});
  for (int moves = position.size().area(); moves > 0 && !left.empty(); --moves) {
    position.play({opponent(cleaner), Point::pass()}).value();
    const MoveRequest request{
        ending, ending == Ending::MarkDead ? left : std::vector<Point>(), {.visits = 300}};
    const Point point = bot->choose(position, request).point;
    if (point.is_pass()) break;
    position.play({cleaner, point}).value();
    forget_captured();
  }
  return left.empty();
}

}  // namespace ponnuki
