#include "game/games.h"
#include "game/record_json.h"

namespace ponnuki::testing {
namespace {

constexpr TimeRules kOneMinute{.main_seconds = 60};
constexpr TimeRules kFischerMinute{.main_seconds = 60, .increment_seconds = 10};
constexpr TimeRules kThreePeriods{.period_seconds = 30, .periods = 3};

TimeLeft shown(const Game& game, Colour colour) {
  return game.clock(colour).value().left();
}

TEST(GameClocks, AStrictClockRunsFromTheStartIsNotRefundedAndLosesAtZero) {
  Game game = game_of({.seats = {.white = {"easy"}}, .clocks = {.black = kOneMinute}, .strict_clock = true});
  game.spend(10);
  play(game, "E5");
  game.spend(30);
  game.undo();
  EXPECT_EQ(shown(game, Colour::Black).seconds, 50);
  ASSERT_TRUE(game.apply(Resigned{Colour::Black}));
  game.undo();
  game.spend(51);
  EXPECT_EQ(outcome(game), "W+T");
  EXPECT_FALSE(game.can_undo());
}

TEST(GameClocks, RunFromTheFirstMoveEachOnItsOwnTerms) {
  Game game = game_of({.clocks = {kFischerMinute, kThreePeriods}});
  EXPECT_EQ(game.running_clock(), std::nullopt);
  play(game, "E5");
  game.spend(31);
  play(game, "C3");
  game.spend(2.0004);
  play(game, "pass");
  const std::vector<std::optional<TimeLeft>> expected{TimeLeft{70, 0}, TimeLeft{30, 2}, TimeLeft{78, 0}};
  EXPECT_EQ(game.times().after_moves, expected);

  const Game reopened = read_game(record_json(game.record())).value();
  EXPECT_EQ(reopened.times(), game.times());
  EXPECT_EQ(shown(reopened, Colour::Black), shown(game, Colour::Black));
}

TEST(GameClocks, ABotLosesOnTimeToo) {
  Game game = game_of({.seats = {.white = {"easy"}}, .clocks = {kOneMinute, kOneMinute}});
  play(game, "E5");
  game.spend(60);
  EXPECT_EQ(outcome(game), "B+T");
}

TEST(GameClocks, StandStillDuringTheCountAndWhileLookingBackFromTheEnd) {
  Game game = game_of(kOneDeadStone, {.komi = 0.5, .clocks = {kOneMinute, kOneMinute}});
  play(game, "pass pass");
  EXPECT_EQ(game.running_clock(), std::nullopt);
  ASSERT_TRUE(game.apply(judged(game, "B4")));
  EXPECT_EQ(game.running_clock(), std::nullopt);
  ASSERT_TRUE(game.apply(Accepted{}));
  game.undo();
  game.spend(100);
  EXPECT_EQ(shown(game, Colour::White).seconds, 60);
  play(game, "A4");
  EXPECT_EQ(game.running_clock(), Colour::Black);
}

TEST(GameClocks, LookingBackChangesNoClock) {
  Game game = game_of({.clocks = {kFischerMinute, kThreePeriods}});
  play(game, "E5 C3 G3");
  game.spend(20);
  for (int step = 0; step < 3; ++step) game.undo();
  for (int step = 0; step < 3; ++step) game.redo();
  EXPECT_EQ(shown(game, Colour::Black), (TimeLeft{80, 0}));
  EXPECT_EQ(shown(game, Colour::White), (TimeLeft{10, 3}));
}

TEST(GameClocks, AMoveTakenBackKeepsNoIncrementAndItsAnswerHasAWholePeriod) {
  Game game = game_of({.clocks = {kFischerMinute, kThreePeriods}});
  play(game, "E5 C3");
  for (int again = 0; again < 5; ++again) {
    play(game, "G3");
    EXPECT_EQ(shown(game, Colour::Black), (TimeLeft{80, 0}));
    EXPECT_EQ(shown(game, Colour::White), (TimeLeft{30, 3}));
    game.spend(29);
    game.undo();
  }
}

}  // namespace
}  // namespace ponnuki::testing
