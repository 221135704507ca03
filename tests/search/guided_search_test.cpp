#include "search/guided_search.h"

#include <gtest/gtest.h>

#include "search/utility.h"
#include "support/diagram.h"
#include "support/fake_network.h"

namespace ponnuki::testing {
namespace {

Position atari_of_three() {
  return position_of(R"(
    . . . . .
    . X X X .
    X O O O .
    . X X X .
    O O O O O)",
                     Colour::Black, 0.5);
}

}  // namespace

TEST(GuidedSearch, FindsACaptureWithNoHelpFromThePolicy) {
  const Position position = atari_of_three();
  CountingNetwork network;
  const Analysis analysis = GuidedSearch({&network}, 1).analyse(position, {.budget = {.visits = 200}});
  EXPECT_EQ(analysis.candidates.front().point, at(position, "E3"));
  EXPECT_EQ(analysis.visits, 200);
  EXPECT_GT(analysis.win, 0.5);
}

TEST(GuidedSearch, ThreadsSpendExactlyTheBudget) {
  const Position position = atari_of_three();
  CountingNetwork first;
  CountingNetwork second;
  const Analysis analysis = GuidedSearch({&first, &second}, 1).analyse(position, {.budget = {.visits = 301}});
  EXPECT_EQ(analysis.visits, 301);
  int children = 0;
  for (const Candidate& candidate : analysis.candidates) children += candidate.visits;
  EXPECT_EQ(children, 300);
}

TEST(GuidedSearch, KeepsTheTreeUnderTheMovePlayedAndTurnsItsFiguresRound) {
  Position position = atari_of_three();
  CountingNetwork network;
  GuidedSearch search({&network}, 1);
  const Candidate best = search.analyse(position, {.budget = {.visits = 200}}).candidates.front();
  play_all(position, "E3");
  const Analysis kept = search.analyse(position, {.budget = {.visits = 1}});
  EXPECT_GT(kept.visits, best.visits / 2);
  EXPECT_NEAR(kept.lead, -best.lead, 1);

  position.set_komi(6.5);
  EXPECT_EQ(search.analyse(position, {.budget = {.visits = 1}}).visits, 1);
}

TEST(GuidedSearch, TriesOnlyTheMovesItIsGiven) {
  const Position position = atari_of_three();
  CountingNetwork network;
  const std::vector moves{at(position, "A5"), Point::pass()};
  const Analysis analysis =
      GuidedSearch({&network}, 1).analyse(position, {.budget = {.visits = 50}, .root_moves = moves});
  for (const Candidate& candidate : analysis.candidates)
    EXPECT_TRUE(std::ranges::contains(moves, candidate.point));
}

TEST(GuidedSearch, StopsBeforeItsTimeIsUp) {
  CountingNetwork network;
  const Clock second_per_evaluation = [&] { return network.evaluations; };
  GuidedSearch({&network}, 1, second_per_evaluation)
      .analyse(Position(Size::square(5)), {.budget = {.seconds = 20.5}});
  EXPECT_EQ(network.evaluations, 20);
}

TEST(Utility, StillPrefersPointsInAWonOrLostGame) {
  const Utility ahead(Size::square(19), 150, 1);
  EXPECT_GT(ahead.of({1, 152, 152, 5}) - ahead.of({1, 150, 150, 5}), 0.005);
  const Utility behind(Size::square(19), -150, 1);
  EXPECT_GT(behind.of({0, -148, -148, 5}) - behind.of({0, -150, -150, 5}), 0.005);
}

}  // namespace ponnuki::testing
