#include "reading/capture_line.h"

#include <gtest/gtest.h>

#include "rules/life.h"
#include "support/diagram.h"
#include "support/networks.h"

namespace ponnuki::testing {
namespace {

// Black kills by playing first at B3, and White lives by playing there.
constexpr auto kVitalPointDecides = R"(
    . . . O X . X
    O O O O X X X
    X X X X X . X)";

std::vector<Move> capture_of_white(const Position& position, Evaluator* network, CaptureLimits limits) {
  const Grid proven = pass_alive_area(position.grid());
  Random random(1);
  return CaptureReader({proven, proven}, network, random)
      .read(position, position.grid().all(Cell::White), limits);
}

TEST(CaptureReader, CapturesOnlyWhatTheDefenderCannotSave) {
  for (Evaluator* network : {&real_network(), static_cast<Evaluator*>(nullptr)}) {
    const Position attacked = position_of(kVitalPointDecides, Colour::Black);
    const std::vector<Move> line = capture_of_white(attacked, network, {.longest = 20});
    ASSERT_FALSE(line.empty());
    EXPECT_EQ(line.front(), (Move{Colour::Black, at(attacked, "B3")}));
    std::vector<Point> captured = stones_captured_in(attacked, line);
    EXPECT_EQ(names(attacked, captured), "A2 B2 C2 D2 D3");

    const Position defended = position_of(kVitalPointDecides, Colour::White);
    EXPECT_TRUE(capture_of_white(defended, network, {.longest = 20}).empty());
    EXPECT_FALSE(capture_of_white(defended, network, {.longest = 20, .defences = 0}).empty());
  }
}

TEST(CaptureReader, GivesUpALineThatIsTooLong) {
  EXPECT_TRUE(capture_of_white(position_of(kVitalPointDecides), nullptr, {.longest = 2}).empty());
}

}  // namespace
}  // namespace ponnuki::testing
