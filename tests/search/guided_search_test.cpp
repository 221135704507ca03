#include "search/guided_search.h"

#include <gtest/gtest.h>

#include <set>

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

// Remembers the boards that it was asked about.
class NotingNetwork : public CountingNetwork {
 public:
  Evaluation evaluate(const Query& query) override {
    const Position& position = *query.position;
    if (!boards.emplace(position.board().hash(), position.move_count()).second) ++repeats;
    Evaluation evaluation = CountingNetwork::evaluate(query);
    // Only the eight points round the centre, so that move orders meet.
    for (const Point point : position.size().points()) {
      if (distance(point, Point::at(4, 4)) != 2)
        evaluation.policy[position.size().offset(point)] = Evaluation::kIllegal;
    }
    evaluation.policy.back() = Evaluation::kIllegal;
    for (float& prior : evaluation.policy) prior = prior < 0 ? prior : 0.125F;
    return evaluation;
  }

  std::set<std::pair<std::uint64_t, int>> boards;
  int repeats = 0;
};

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

TEST(GuidedSearch, FindsTheSameAStepAtATime) {
  const Position position = atari_of_three();
  CountingNetwork network;
  const Analysis whole =
      GuidedSearch({&network}, 1, {}, kTunedSearch).analyse(position, {.budget = {.visits = 120}});
  GuidedSearch stepped({&network}, 1, {}, kTunedSearch);
  stepped.start(position, {.budget = {.visits = 50}});
  while (!stepped.is_done()) stepped.advance();
  EXPECT_EQ(stepped.analysis().visits, 50);
  stepped.resume({.visits = 120});
  while (!stepped.is_done()) stepped.advance();
  EXPECT_EQ(stepped.analysis().candidates.front().line, whole.candidates.front().line);
  EXPECT_EQ(stepped.analysis().lead, whole.lead);
}

TEST(GuidedSearch, GoesOnWithoutLeavesThatNeverComeBack) {
  const Position position = atari_of_three();
  CountingNetwork network;
  GuidedSearch search({&network}, 1, {}, kTunedSearch);
  search.start(position, {.budget = {.visits = 200}, .root_moves = {at(position, "E3")}});
  ASSERT_TRUE(search.take_leaf().has_value());
  ASSERT_FALSE(search.take_leaf().has_value());
  while (!search.is_done()) search.advance();
  EXPECT_EQ(search.analysis().visits, 200);
}

TEST(GuidedSearch, IgnoresALeafOfAnEarlierRoot) {
  CountingNetwork network;
  GuidedSearch search({&network}, 1, {}, kTunedSearch);
  search.start(atari_of_three(), {});
  const Leaf late = search.take_leaf().value();
  search.start(Position(Size::square(7)), {});
  search.give_evaluation(late.ticket, network.evaluate(late.query()));
  EXPECT_EQ(search.analysis().visits, 1);
}

TEST(GuidedSearch, EvaluatesABoardOnceHoweverItCameAbout) {
  Position position(Size::square(9), 0.5);
  play_all(position, "B1 J7");
  const auto repeats_with = [&](const SearchParameters& parameters) {
    NotingNetwork network;
    GuidedSearch({&network}, 1, {}, parameters).analyse(position, {.budget = {.visits = 300}});
    return network.repeats;
  };
  EXPECT_GT(repeats_with(kPlainSearch), 10);
  EXPECT_EQ(repeats_with(kTunedSearch), 0);
}

TEST(GuidedSearch, SearchesOneOfEachSetOfSymmetricMovesAndReportsThemAll) {
  const Position position(Size::square(5), 0.5);
  CountingNetwork network;
  const Analysis analysis =
      GuidedSearch({&network}, 1, {}, kTunedSearch).analyse(position, {.budget = {.visits = 300}});
  std::set<Point> reported;
  int searched = 0;
  float priors = 0;
  for (const Candidate& candidate : analysis.candidates) {
    if (candidate.point.is_pass()) continue;
    EXPECT_TRUE(reported.insert(candidate.point).second);
    EXPECT_EQ(candidate.line.front(), candidate.point);
    searched += candidate.symmetry_of ? 0 : 1;
    priors += candidate.prior;
  }
  EXPECT_EQ(searched, 6);
  EXPECT_EQ(reported.size(), 25);
  EXPECT_NEAR(priors, 25.0 / 26, 0.01);
}

TEST(GuidedSearch, KeepsAMoveWhoseImageIsNotAllowed) {
  const Position position(Size::square(5), 0.5);
  CountingNetwork network;
  const std::vector moves{at(position, "B2"), at(position, "C2")};
  const Analysis analysis = GuidedSearch({&network}, 1, {}, kTunedSearch)
                                .analyse(position, {.budget = {.visits = 50}, .root_moves = moves});
  EXPECT_EQ(analysis.candidates.size(), 2);
}

TEST(GuidedSearch, SharesALimitOfVisitsAmongTheBestMovesButNotALimitOfTime) {
  const Position position = atari_of_three();
  const auto favourites_visits = [&](std::optional<double> seconds) {
    CountingNetwork network;
    const Analysis analysis =
        GuidedSearch({&network}, 1, {}, kPlayingSearch)
            .analyse(position, {.budget = {.visits = 200, .seconds = seconds, .spend_all = true},
                                .stop_when_decided = true});
    EXPECT_EQ(analysis.candidates.front().point, at(position, "E3"));
    return analysis.candidates.front().visits;
  };
  EXPECT_LE(favourites_visits({}), 81);
  EXPECT_GT(favourites_visits(1), 81);
}

TEST(GuidedSearch, SharesVisitsBetweenAsFewAsTwoMoves) {
  const Position position = atari_of_three();
  CountingNetwork network;
  const SearchRequest request{.budget = {.visits = 100, .spend_all = true},
                              .root_moves = {at(position, "A5"), at(position, "E5")},
                              .stop_when_decided = true};
  EXPECT_EQ(GuidedSearch({&network}, 1, {}, kPlayingSearch).analyse(position, request).visits, 100);
}

TEST(GuidedNode, DoubtsAnEvaluationThatItsParentAndItsPriorSpeakAgainst) {
  const GuidedNode parent{.edges = {{.prior = 0.8F}, {.prior = 0.01F}}, .outcome = {.win = 0.5F}};
  const Outcome rosy{.win = 0.9F, .lead = 5, .score_mean = 5};
  const Outcome expected = parent.steadied(rosy, parent.edges[0], kPlayingSearch);
  EXPECT_NEAR(expected.win, 0.8, 0.01);
  EXPECT_NEAR(expected.score_mean, 3.1, 0.01);
  EXPECT_NEAR(parent.steadied(rosy, parent.edges[1], kPlayingSearch).win, 0.73, 0.01);
  EXPECT_EQ(parent.steadied(rosy, parent.edges[1], kPlainSearch).win, rosy.win);
}

TEST(Utility, StillPrefersPointsInAWonOrLostGame) {
  const Utility ahead(Size::square(19), 150, 1);
  EXPECT_GT(ahead.of({1, 152, 152, 5}) - ahead.of({1, 150, 150, 5}), 0.005);
  const Utility behind(Size::square(19), -150, 1);
  EXPECT_GT(behind.of({0, -148, -148, 5}) - behind.of({0, -150, -150, 5}), 0.005);
}

}  // namespace ponnuki::testing
