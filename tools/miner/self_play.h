#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "net/evaluator.h"

namespace ponnuki::miner {

// A whole game in which both sides draw their moves from the network's policy: natural shapes and frequent
// mistakes, for one evaluation a move. The seed also sets the board: 9×9 mostly, else 13×13 or 7×7.
Position play_game(std::uint64_t seed, Evaluator& network);

// A game as one line of the cache: its side, then its moves as SGF points.
std::string game_line(const Position& game);
std::optional<Position> read_game_line(std::string_view line);

}  // namespace ponnuki::miner
