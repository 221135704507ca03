#include "search/survey.h"

#include <algorithm>

#include "search/playout.h"

namespace ponnuki {

Survey survey_playouts(const Board& board, Colour first, int playouts, Random& random) {
  const Size size = board.size();
  // A playout answers only the last move, so each starts as if one chain short of liberties had just
  // been approached. Otherwise fights that are already on the board would be settled by chance.
  std::vector<Point> hot;
  for (const Point point : size.points()) {
    if (board[point] != stone_of(opponent(first))) continue;
    bool threatens = false;
    for (const Point near : point.neighbours()) {
      threatens = threatens || (board[near] == stone_of(first) && board.in_atari(near));
    }
    if (threatens || board.in_atari(point)) hot.push_back(point);
  }

  Survey survey{std::vector<float>(size.area()), {}};
  for (int game = 0; game < playouts; ++game) {
    Board played = board;
    const Point last = hot.empty() ? Point::pass() : hot[random.below(static_cast<int>(hot.size()))];
    Playout(played, random).finish({opponent(first), last});
    int lead = 0;
    auto ownership = survey.ownership.begin();
    for (const Point point : size.points()) {
      const Cell owner = final_owner(played.grid(), point);
      const int sign = owner == Cell::Empty ? 0 : sign_of(colour_of(owner));
      lead += sign;
      *ownership++ += static_cast<float>(sign);
    }
    survey.black_leads.push_back(lead);
  }
  for (float& share : survey.ownership) share /= static_cast<float>(playouts);
  std::ranges::sort(survey.black_leads);
  return survey;
}

}  // namespace ponnuki
