#include "net/cache.h"

#include <gtest/gtest.h>

#include <thread>

#include "net/inputs.h"
#include "support/networks.h"

namespace ponnuki::testing {
namespace {

// Answers with the very inputs that the network would get, so a wrong hit cannot go unseen.
class EchoEvaluator final : public Evaluator {
 public:
  explicit EchoEvaluator(int& calls) : calls_(calls) {}

  static std::vector<float> echo(const Query& query) {
    const NetworkInputs inputs = encode_inputs(query);
    std::vector<float> values(inputs.planes.begin(), inputs.planes.end());
    values.insert(values.end(), inputs.global.begin(), inputs.global.end());
    return values;
  }

  Evaluation evaluate(const Query& query) override {
    ++calls_;
    return {.policy = echo(query)};
  }

 private:
  int& calls_;
};

struct Cached {
  std::shared_ptr<EvaluationCache> cache = std::make_shared<EvaluationCache>();
  int calls = 0;
  CachingEvaluator evaluator{std::make_unique<EchoEvaluator>(calls), cache};
};

TEST(Cache, AsksOnlyWhatItDoesNotKnowUntilCleared) {
  Cached cached;
  const Position position(Size::square(3));
  cached.evaluator.evaluate({&position, 1});
  const std::array<Query, 3> queries{{{&position, 0}, {&position, 1}, {&position, 0, PassHistory::Shown, 1}}};
  for (const Query& query : queries)
    EXPECT_EQ(cached.evaluator.evaluate(query).policy, EchoEvaluator::echo(query));
  EXPECT_EQ(cached.calls, 3);

  cached.cache->clear();
  EXPECT_EQ(cached.cache->bytes(), 0);
  cached.evaluator.evaluate({&position, 1});
  EXPECT_EQ(cached.calls, 4);
}

// On so small a board the same stones keep coming back with different histories.
TEST(Cache, NeverAnswersForDifferentInputs) {
  constexpr int kQuestions = 4000;
  Cached cached;
  Random random(5);
  for (int i = 0; i < kQuestions; ++i) {
    Position position = random_position({2, 2}, random.below(14), random);
    if (random.percent(10)) position.set_komi(-1);
    if (random.percent(10)) position.set_to_move(opponent(position.to_move()));
    const Query query{&position, 0, static_cast<PassHistory>(random.below(3))};
    ASSERT_EQ(cached.evaluator.evaluate(query).policy, EchoEvaluator::echo(query));
  }
  EXPECT_LT(cached.calls, kQuestions * 3 / 4);
}

TEST(Cache, DropsWhatWasUsedLongestAgo) {
  constexpr std::size_t kLimit = 10'000;
  EvaluationCache cache(kLimit);
  const Evaluation large{.policy = std::vector<float>(362)};
  for (std::uint64_t key = 0; key < 100; ++key) {
    cache.store(key, large);
    EXPECT_TRUE(cache.find(0));
    EXPECT_LE(cache.bytes(), kLimit);
  }
  EXPECT_FALSE(cache.find(1));
  EXPECT_TRUE(cache.find(99));
}

TEST(Cache, ThreadsMayShareIt) {
  const auto cache = std::make_shared<EvaluationCache>(5000);
  std::array<std::thread, 3> threads;
  for (std::thread& thread : threads) {
    thread = std::thread([&] {
      Cached cached{cache};
      Random random(6);
      for (int i = 0; i < 300; ++i) {
        const Position position = random_position({3, 3}, random.below(3), random);
        EXPECT_EQ(cached.evaluator.evaluate({&position}).policy, EchoEvaluator::echo({&position}));
      }
    });
  }
  for (std::thread& thread : threads) thread.join();
}

}  // namespace
}  // namespace ponnuki::testing
