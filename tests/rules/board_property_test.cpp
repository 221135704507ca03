#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "rules/position.h"
#include "rules/random.h"
#include "rules/reading_board.h"

namespace ponnuki::testing {
namespace {

std::size_t liberty_count(const Grid& grid, Point stone) {
  return grid.adjacent(grid.connected(stone), Cell::Empty).size();
}

// The rules as they are written, with no bookkeeping: the model that the fast boards must match.
struct NaiveGame {
  std::vector<Grid> boards;

  Grid after(Move move) const {
    Grid grid = boards.back();
    grid.set(move.point, stone_of(move.colour));
    for (const Point near : move.point.neighbours()) {
      if (grid[near] == stone_of(opponent(move.colour)) && liberty_count(grid, near) == 0) {
        grid = grid.without(grid.connected(near));
      }
    }
    return grid;
  }

  std::expected<void, Refusal> check(Move move) const {
    if (boards.back()[move.point] != Cell::Empty) return std::unexpected(Refusal::Occupied);
    const Grid next = after(move);
    if (liberty_count(next, move.point) == 0) return std::unexpected(Refusal::Suicide);
    if (std::ranges::find(boards, next) != boards.end()) return std::unexpected(Refusal::Repetition);
    return {};
  }
};

void assert_chain_matches(const Board& board, Point stone) {
  const auto chain = board.grid().connected(stone);
  const auto liberties = board.grid().adjacent(chain, Cell::Empty);
  RC_ASSERT(board.chain_size(stone) == static_cast<int>(chain.size()));
  RC_ASSERT(board.in_atari(stone) == (liberties.size() == 1));
  RC_ASSERT(board.liberties<4>(stone).size() == std::min(4, static_cast<int>(liberties.size())));
  if (liberties.size() == 1) RC_ASSERT(board.last_liberty(stone).index() == liberties[0].index());
}

void play_and_compare(Position& position, NaiveGame& model, Move move) {
  const Grid next = model.after(move);
  const Board& board = position.board();
  RC_ASSERT(board.is_self_atari(move) == (liberty_count(next, move.point) == 1));
  RC_ASSERT(board.chain_size_after(move) == static_cast<int>(next.connected(move.point).size()));
  RC_ASSERT(board.hash_after(move) == Board(next).hash());

  ReadingBoard reading(board.grid());
  RC_ASSERT(reading.play(move) && reading.grid() == next);
  position.play(move).value();
  RC_ASSERT(position.grid() == next && reading.ko() == board.ko().point);
  reading.undo();
  RC_ASSERT(reading.grid() == model.boards.back());
  model.boards.push_back(next);
}

}  // namespace

TEST(Board, MatchesANaiveModelInRandomGames) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Random random(seed);
    const Size size{2 + random.below(5), 2 + random.below(5)};
    Position position(size);
    NaiveGame model{{position.grid()}};
    for (int step = 0; step < 120; ++step) {
      const Move move{random.percent(50) ? Colour::Black : Colour::White,
                      size.point_at(random.below(size.area()))};
      const auto expected = model.check(move);
      RC_ASSERT((position.check(move) == expected));
      if (expected) {
        play_and_compare(position, model, move);
      } else if (random.percent(10) && position.undo()) {
        model.boards.pop_back();
        RC_ASSERT(position.grid() == model.boards.back());
      } else if (expected.error() == Refusal::Occupied) {
        assert_chain_matches(position.board(), move.point);
      }
    }
  }));
}

}  // namespace ponnuki::testing
