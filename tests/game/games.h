#pragma once

#include <gtest/gtest.h>

#include "game/game.h"
#include "support/diagram.h"

namespace ponnuki::testing {

// Black has 28 points and White 21, once the white stone at B4 is dead.
inline const char* const kOneDeadStone = R"(
  . X . X O . O
  X X X X O O O
  . . . X O . O
  . O . X O O O
  . . . X O . .
  X X X X O . .
  . X . X O . .)";

inline Game game_of(const ponnuki::Setup& setup) {
  return Game::start(setup).value();
}

inline Game game_of(const std::string& diagram, ponnuki::Setup setup = {.komi = 0.5}) {
  const Grid grid = grid_of(diagram);
  setup.size = grid.size();
  setup.stones = {grid.all(Cell::Black), grid.all(Cell::White)};
  return game_of(setup);
}

inline Played turn_at(const Game& game, const std::string& vertex, Remark remark = Remark::None) {
  const Position& position = game.state().position();
  return {{position.to_move(), at(position, vertex)}, remark};
}

// Plays "E5 C4 pass" by turns.
inline void play(Game& game, const std::string& vertices) {
  std::istringstream words(vertices);
  for (std::string vertex; words >> vertex;) ASSERT_TRUE(game.apply(turn_at(game, vertex))) << vertex;
}

// Calls every chain alive but the one at `dead`.
inline Judged judged(const Game& game, const std::string& dead = "pass", bool unsettled = false) {
  const Grid& grid = game.state().position().grid();
  Verdict verdict;
  for (const Colour colour : {Colour::Black, Colour::White}) {
    for (const auto& chain : grid.components(stone_of(colour))) {
      const bool is_dead = std::ranges::find(chain, at(grid, dead)) != chain.end();
      verdict.groups.push_back({colour, chain, is_dead ? Life::Dead : Life::Alive, is_dead && unsettled});
    }
  }
  return {verdict};
}

inline void pass_to_verdict(Game& game, const std::string& dead, bool unsettled = false) {
  play(game, "pass pass");
  ASSERT_EQ(game.state().phase(), Phase::Judging);
  ASSERT_TRUE(game.apply(judged(game, dead, unsettled)));
}

// As SGF writes it, or "none".
inline std::string outcome(const Game& game) {
  return game.state()
      .result()
      .transform([](const Result& result) { return result_code(result); })
      .value_or("none");
}

}  // namespace ponnuki::testing
