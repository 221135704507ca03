#include "search/playout_summary.h"

#include <algorithm>

#include "rules/score.h"
#include "search/playout.h"

namespace ponnuki {

PlayoutSummary run_playouts(const Board& board, Colour first, int playouts, Random& random) {
  const Size size = board.size();
  // A playout answers only the last move. So each one starts as if the last move had been a stone that gives
  // atari or is in atari. Otherwise the ataris that are already on the board would be settled by chance.
  std::vector<Point> urgent_stones;
  for (const Point point : size.points()) {
    if (board[point] != stone_of(opponent(first))) continue;
    bool threatens = false;
    for (const Point near : point.neighbours()) {
      threatens = threatens || (board[near] == stone_of(first) && board.in_atari(near));
    }
    if (threatens || board.in_atari(point)) urgent_stones.push_back(point);
  }

  PlayoutSummary summary{std::vector<float>(size.area()), {}};
  for (int game = 0; game < playouts; ++game) {
    Board played = board;
    const Point last = urgent_stones.empty()
                           ? Point::pass()
                           : urgent_stones[random.below(static_cast<int>(urgent_stones.size()))];
    Playout(played, random).finish({opponent(first), last});
    int lead = 0;
    auto ownership = summary.ownership.begin();
    for (const Point point : size.points()) {
      const Cell owner = final_owner(played.grid(), point);
      const int sign = owner == Cell::Empty ? 0 : sign_of(colour_of(owner));
      lead += sign;
      *ownership++ += static_cast<float>(sign);
    }
    summary.black_leads.push_back(lead);
  }
  for (float& share : summary.ownership) share /= static_cast<float>(playouts);
  std::ranges::sort(summary.black_leads);
  return summary;
}

double playout_komi(const Position& position, Colour first) {
  // Half the time, the side that moves first also places the last stone, which is a point of area only.
  return area_komi(position) + (position.rules().scoring == Scoring::Territory ? 0.5 * sign_of(first) : 0);
}

}  // namespace ponnuki
