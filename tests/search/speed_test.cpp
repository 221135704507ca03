#include "search/speed.h"

#include <gtest/gtest.h>

#include <atomic>

#include "support/tiny_network.h"

namespace ponnuki::testing {
namespace {

TEST(Speed, PositionsAreStagesOfOneGame) {
  std::vector<int> lengths;
  for (const Position& position : benchmark_positions(Size::square(19)))
    lengths.push_back(position.move_count());
  EXPECT_EQ(lengths, (std::vector{18, 72, 126, 180}));
}

// With a clock that ticks when it is read, an evaluation takes about one tick.
TEST(Speed, CountsWorkAgainstTheClockThatItIsGiven) {
  const std::string file = TinyNetwork::random(4);
  const auto network = read_network(std::as_bytes(std::span(file))).value();
  std::atomic<int> ticks = 0;
  const Speed speed = measure_speed(network, Size::square(5), 2, 0.2, [&] { return ticks++ / 1000.0; });
  EXPECT_NEAR(speed.evaluations, 1000, 50);
  EXPECT_GT(speed.visits, 0);
  EXPECT_GT(speed.playouts, 0);
}

}  // namespace
}  // namespace ponnuki::testing
