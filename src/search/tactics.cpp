#include "search/tactics.h"

#include <cstdlib>

#include "rules/ladder.h"

namespace ponnuki {
namespace {

// Whether the chain at `stone` is safe from ladders after `move`, its owner's.
bool is_safe_after(LadderReader& reader, Move move, Point stone) {
  if (!reader.board().play(move)) return false;
  const int liberties = reader.board().liberties<3>(stone).size();
  const bool safe = liberties == 3 || (liberties == 2 && reader.working_attacks(stone).empty());
  reader.board().undo();
  return safe;
}

void read_attack(const Board& board, LadderReader& reader, Point chain, PointMap<Tactics>& tactics) {
  const int stones = board.chain_size(chain);
  if (board.in_atari(chain)) {
    Tactics& capture = tactics[board.last_liberty(chain)];
    (reader.is_caught(chain) ? capture.captures_of_doomed : capture.captures) += stones;
    return;
  }
  const auto attacks = reader.working_attacks(chain);
  for (const Point liberty : board.liberties<2>(chain)) {
    (attacks.contains(liberty) ? tactics[liberty].traps : tactics[liberty].chases) += stones;
  }
}

void read_defence(const Board& board, LadderReader& reader, Point chain, PointMap<Tactics>& tactics) {
  const bool in_atari = board.in_atari(chain);
  if (!in_atari && reader.working_attacks(chain).empty()) return;
  const int stones = board.chain_size(chain);
  auto defences = reader.board().counter_captures(chain);
  board.collect_liberties(chain, defences);
  for (const Point point : defences) {
    if (is_safe_after(reader, {colour_of(board[chain]), point}, chain)) {
      (in_atari ? tactics[point].rescues : tactics[point].guards) += stones;
    } else if (in_atari && point == board.last_liberty(chain)) {
      tactics[point].runs_in_vain += stones;
    }
  }
}

}  // namespace

PointMap<Tactics> read_tactics(const Board& board, Colour colour) {
  PointMap<Tactics> tactics;
  LadderReader reader(board.grid(), board.ko().point);
  for (const Point chain : board.size().points()) {
    if (board.head(chain) != chain || board.liberties<3>(chain).full()) continue;
    (board[chain] == stone_of(colour) ? read_defence : read_attack)(board, reader, chain, tactics);
  }
  return tactics;
}

bool can_be_trapped(const Board& board, Move move) {
  if (board.grid().count_neighbours(move.point, Cell::Empty) >= 3) return false;
  LadderReader reader(board.grid());
  return !is_safe_after(reader, move, move.point);
}

bool is_open_ground(const Grid& grid, Point point, int reach) {
  for (int dy = -reach; dy <= reach; ++dy) {
    for (int dx = std::abs(dy) - reach; dx <= reach - std::abs(dy); ++dx) {
      if (grid.size().contains(point.x() + dx, point.y() + dy) && is_stone(grid[point.shifted(dx, dy)]))
        return false;
    }
  }
  return true;
}

}  // namespace ponnuki
