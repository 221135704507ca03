#include <gtest/gtest.h>

#include <cmath>
#include <thread>

#include "net/network_evaluator.h"
#include "net/symmetry.h"
#include "support/networks.h"

namespace ponnuki::testing {
namespace {

TEST(NetworkEvaluator, GivesProbabilitiesForLegalMovesOnAnyBoard) {
  const auto evaluator = make_evaluator(b6());
  Random random(3);
  for (const Size size : {Size{2, 2}, Size{25, 2}, Size{5, 9}, Size{25, 25}}) {
    const Position position = random_position(size, size.area() / 2, random);
    const Evaluation evaluation = evaluator->evaluate({&position, 7});
    ASSERT_EQ(evaluation.policy.size(), size.area() + 1);
    ASSERT_EQ(evaluation.ownership.size(), size.area());
    float total = 0;
    for (int offset = 0; offset <= size.area(); ++offset) {
      const bool legal = position.is_legal({position.to_move(), size.point_at(offset)});
      EXPECT_EQ(evaluation.policy[offset] != Evaluation::kIllegal, legal);
      total += legal ? evaluation.policy[offset] : 0;
    }
    EXPECT_NEAR(total, 1, 1e-4);
  }
}

TEST(NetworkEvaluator, ASymmetryIsTheSameAsTurningTheGame) {
  const auto evaluator = make_evaluator(tiny());
  Random random(4);
  for (const Size size : {Size{6, 6}, Size{4, 7}}) {
    const Position position = random_position(size, 15, random);
    for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
      const auto turn = [&](Point point) {
        return point.is_pass() ? point : under_symmetry(point, symmetry, size);
      };
      Position turned(size);
      for (const Move move : position.moves()) turned.play({move.colour, turn(move.point)}).value();
      const Evaluation found = evaluator->evaluate({&position, symmetry});
      const Evaluation expected = evaluator->evaluate({&turned});
      EXPECT_EQ(found.lead, expected.lead);
      for (const Point point : size.points()) {
        EXPECT_NEAR(found.policy[size.offset(point)], expected.policy[size.offset(turn(point))], 1e-6);
        EXPECT_EQ(found.ownership[size.offset(point)], expected.ownership[size.offset(turn(point))]);
      }
    }
  }
}

TEST(NetworkEvaluator, ThreadsShareANetworkAndEarlierQuestionsLeaveNoTrace) {
  const auto network = read_bytes(TinyNetwork::random(8)).value();
  const Position asked(Size::square(7));
  std::array<Evaluation, 4> answers;
  std::array<std::thread, answers.size()> threads;
  for (std::size_t i = 0; i < answers.size(); ++i) {
    threads[i] = std::thread([&, i] {
      Random random(i);
      const Position other = random_position(Size::square(i % 2 == 0 ? 7 : 9), 30, random);
      const auto evaluator = make_evaluator(network);
      evaluator->evaluate({&other});
      answers[i] = evaluator->evaluate({&asked});
    });
  }
  for (std::thread& thread : threads) thread.join();
  const Evaluation fresh = make_evaluator(network)->evaluate({&asked});
  for (const Evaluation& answer : answers) EXPECT_EQ(answer.policy, fresh.policy);
}

TEST(NetworkEvaluator, AbsurdWeightsStillGiveNumbers) {
  const auto network = read_bytes(TinyNetwork(4, [] { return 1e15F; }).file()).value();
  const Position position(Size::square(5));
  const Evaluation evaluation = make_evaluator(network)->evaluate({&position});
  EXPECT_TRUE(std::isfinite(evaluation.win + evaluation.lead + evaluation.score_stdev + evaluation.policy[0] +
                            evaluation.ownership[0]));
}

}  // namespace
}  // namespace ponnuki::testing
