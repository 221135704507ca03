#pragma once

#include <gtest/gtest.h>

#include "judge/judge.h"
#include "support/diagram.h"
#include "support/networks.h"
#include "support/positions.h"

namespace ponnuki::testing {

// Runs each test with the network and without it.
class EitherWay : public ::testing::TestWithParam<bool> {
 protected:
  static Evaluator* network() { return GetParam() ? &real_network() : nullptr; }
  static Verdict verdict_on(const Position& position) { return judge(position, network(), 1); }
};

inline GroupVerdict group_at(const Verdict& verdict, Point stone) {
  return *std::ranges::find_if(verdict.groups, [&](const GroupVerdict& group) {
    return std::ranges::find(group.stones, stone) != group.stones.end();
  });
}

// Black's three stones leave White one eye, and White dare not take them.
inline const std::string kSeki = R"(
    . X X X . O X .
    O O O O O O X X
    X X X X X X X .
    O O O O O X X X
    . O . O O X . X)";

// With two stones inside, Black can add a third and leave White a killing shape.
inline const std::string kNakade = R"(
    . X X . O X .
    O O O O O X X
    X X X X X X .
    O O O O O X X
    . O . O O X .)";

}  // namespace ponnuki::testing
