// Every instruction set that this machine can run, against the plain twin.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "net/forward_pass.h"
#include "net/inputs.h"
#include "net/outputs.h"
#include "plain_network.h"
#include "support/networks.h"

namespace ponnuki::testing {
namespace {

auto each_near(const std::vector<float>& expected, float tolerance) {
  return ::testing::Pointwise(::testing::FloatNear(tolerance), expected);
}

void expect_raw_twins(const std::shared_ptr<const Network>& network, const Position& position,
                      float tolerance) {
  const NetworkInputs inputs = encode_inputs({&position});
  const NetworkOutputs plain = run_plainly(network->weights(), inputs);
  for (const Kernels& kernels : runnable_kernels()) {
    SCOPED_TRACE(std::string(kernels.name) + " " + std::to_string(inputs.width) + "x" +
                 std::to_string(inputs.height));
    const NetworkOutputs tuned = ForwardPass(network, kernels, inputs.width, inputs.height).run(inputs);
    EXPECT_THAT(tuned.policy, each_near(plain.policy, tolerance));
    EXPECT_NEAR(tuned.pass, plain.pass, tolerance);
    EXPECT_THAT(tuned.value, each_near(plain.value, tolerance));
    EXPECT_THAT(tuned.score, each_near(plain.score, tolerance));
    EXPECT_THAT(tuned.ownership, each_near(plain.ownership, tolerance));
  }
}

TEST(Kernels, AgreeOnEveryWayThatTilesMeetTheEdge) {
  Random random(1);
  for (const int width : {2, 3, 4, 5, 6, 7, 9, 14, 25}) {
    for (const int height : {2, 3, 8, 9, 11}) {
      expect_raw_twins(tiny(), random_position({width, height}, width * height / 2, random), 2e-3F);
    }
  }
  expect_raw_twins(tiny(), random_position(Size::square(kMaxSide), 300, random), 2e-3F);
}

// Equal weights and equal inputs are parallel vectors: the largest sum that the scaling allows.
TEST(Kernels, SumsCannotOverflow) {
  const auto network = read_bytes(TinyNetwork(64, [] { return 0.01F; }).file()).value();
  expect_raw_twins(network, Position(Size::square(8)), 1e-4F);
  expect_raw_twins(network, Position(Size::square(9)), 1e-4F);
}

TEST(Kernels, RoundingCostsLittleOnTheShippedNetwork) {
  Random random(2);
  for (const int side : {9, 9, 9, 13, 19}) {
    const Position position = random_position(Size::square(side), random.below(side * side), random);
    const Query query{&position, random.below(kSymmetries)};
    const NetworkInputs inputs = encode_inputs(query);
    const Evaluation plain = decode_outputs(run_plainly(b6()->weights(), inputs), query);
    for (const Kernels& kernels : runnable_kernels()) {
      SCOPED_TRACE(kernels.name);
      const Evaluation tuned = decode_outputs(ForwardPass(b6(), kernels, side, side).run(inputs), query);
      EXPECT_THAT(tuned.policy, each_near(plain.policy, 0.002F));
      EXPECT_THAT(tuned.ownership, each_near(plain.ownership, 0.01F));
      EXPECT_NEAR(tuned.win, plain.win, 0.002);
      EXPECT_NEAR(tuned.lead, plain.lead, 0.05);
      EXPECT_NEAR(tuned.score_mean, plain.score_mean, 0.05);
      EXPECT_NEAR(tuned.score_stdev, plain.score_stdev, 0.05);
    }
  }
}

TEST(Tiling, CountsOnlyTheProductsThatReachTheBoard) {
  EXPECT_EQ(Tiling::best_tile(9, 9), 3);
  EXPECT_EQ(Tiling(9, 9, 3).products(), 15 * 15);
  EXPECT_EQ(Tiling::best_tile(19, 19), 4);
  EXPECT_EQ(Tiling(19, 19, 4).products(), 29 * 29);
}

}  // namespace
}  // namespace ponnuki::testing
