#pragma once

#include <string>

// Diagrams that the tests of several folders use.
namespace ponnuki::testing {

// A finished game with one white stone in Black's half. With B5 dead, Black has 28 points and White 21.
inline const std::string kStrayStone = R"(
    . . . X O . .
    . . . X O . .
    . O . X O . .
    . . . X O . .
    X X X X O O O
    . X . X O . O
    X X X X O O O)";

// White's upper corner lives or dies by who plays at B5.
inline const std::string kCornerDecidedAtB5 = R"(
    . . . O X . X
    O O O O X X X
    X X X X X . X
    O O O O O X X
    . O . O O X X)";

}  // namespace ponnuki::testing
