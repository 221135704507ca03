#include "search/task.h"

#include <gtest/gtest.h>

#include <memory>

#include "search/guided_search.h"
#include "support/fake_network.h"

namespace ponnuki::testing {
namespace {

Task<int> visits_of(GuidedSearch& search, int visits) {
  search.start(Position(Size::square(5)), {.budget = {.visits = visits}});
  co_await search;
  co_return search.analysis().visits;
}

Task<int> two_searches(Evaluator& network, std::shared_ptr<int> held = {}) {
  GuidedSearch first({&network}, 1);
  GuidedSearch second({&network}, 2);
  const int visits = co_await visits_of(first, 10);
  co_return visits + co_await visits_of(second, 20) + (held ? *held : 0);
}

}  // namespace

TEST(Task, NoStepRunsTheNetworkTwice) {
  CountingNetwork network;
  Task<int> task = two_searches(network);
  EXPECT_EQ(network.evaluations, 0);
  while (!task.is_done()) {
    const int before = network.evaluations;
    task.advance();
    EXPECT_LE(network.evaluations, before + 1);
  }
  EXPECT_EQ(std::move(task).result(), 30);
}

TEST(Task, CanBeFinishedOrDroppedHalfWay) {
  CountingNetwork network;
  const auto held = std::make_shared<int>(100);
  {
    Task<int> dropped = two_searches(network, held);
    while (network.evaluations < 15) dropped.advance();
    EXPECT_NE(dropped.current_search(), nullptr);
  }
  EXPECT_EQ(held.use_count(), 1);

  Task<int> finished = two_searches(network, held);
  while (network.evaluations < 20) finished.advance();
  EXPECT_EQ(std::move(finished).result(), 130);
}

}  // namespace ponnuki::testing
