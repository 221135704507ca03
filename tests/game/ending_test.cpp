#include "game/games.h"
#include "rules/area.h"

namespace ponnuki::testing {
namespace {

std::string contested_in(const Game& game) {
  return names(game.state().position(), game.state().contested());
}

TEST(GameEnding, AsItStandsEveryStoneCounts) {
  Game game = game_of(kOneDeadStone, {.komi = 0.5, .ending = Ending::AsItStands});
  play(game, "pass pass");
  EXPECT_EQ(game.state().phase(), Phase::Over);
  EXPECT_EQ(outcome(game), "W+3.5");
}

TEST(GameEnding, DeadStonesScoreForTheOtherSideAndWholeKomiCanDraw) {
  Game game = game_of(kOneDeadStone, {.komi = 7});
  pass_to_verdict(game, "B4");
  EXPECT_EQ(game.state().phase(), Phase::Counting);
  EXPECT_EQ(outcome(game), "0");
}

TEST(GameEnding, AVerdictMustCoverTheBoardExactly) {
  Game game = game_of(kOneDeadStone);
  EXPECT_FALSE(game.apply(judged(game)));
  play(game, "pass pass");
  Judged partial = judged(game);
  partial.verdict.groups.pop_back();
  EXPECT_FALSE(game.apply(partial));
  Judged doubled = judged(game);
  doubled.verdict.groups.push_back(doubled.verdict.groups.front());
  EXPECT_FALSE(game.apply(doubled));
}

TEST(GameEnding, DoubtResumesPlayOnceAndThenTheDoubtfulStonesLive) {
  Game game = game_of(kOneDeadStone);
  pass_to_verdict(game, "B4", true);
  EXPECT_EQ(game.state().phase(), Phase::Playing);
  EXPECT_EQ(contested_in(game), "B4");
  pass_to_verdict(game, "B4", true);
  EXPECT_EQ(game.state().phase(), Phase::Counting);
  EXPECT_EQ(outcome(game), "W+3.5");
}

TEST(GameEnding, AnOpenBorderResumesPlayWithThePersonToMove) {
  Game game = game_of(kOneDeadStone, {.seats = {.black = {"easy"}}});
  play(game, "pass pass");
  Judged open = judged(game, "B4");
  open.verdict.open_borders = {Point::at(5, 5)};
  ASSERT_TRUE(game.apply(open));
  EXPECT_EQ(game.state().position().to_move(), Colour::White);
  EXPECT_EQ(game.state().open_borders(), open.verdict.open_borders);
  play(game, "pass");
  EXPECT_EQ(game.state().phase(), Phase::Playing);
}

TEST(GameEnding, DisputedStonesLiveUnlessCaptured) {
  Game game = game_of(kOneDeadStone, {.komi = 0.5, .seats = {.black = {"easy"}}});
  pass_to_verdict(game, "B4");
  ASSERT_TRUE(game.apply(Disputed{}));
  EXPECT_EQ(game.state().position().to_move(), Colour::White);
  EXPECT_EQ(contested_in(game), "B4");

  Game left = game;
  pass_to_verdict(left, "B4");
  EXPECT_EQ(outcome(left), "W+3.5");

  play(game, "pass A4 pass C4 pass B5 pass B3");
  EXPECT_EQ(contested_in(game), "");
  pass_to_verdict(game, "pass");
  EXPECT_EQ(outcome(game), "B+6.5");
}

TEST(GameEnding, ADisputeLeavesTheBotsDeadStonesDead) {
  Game game = game_of(kOneDeadStone, {.komi = 0.5, .seats = {.white = {"easy"}}});
  pass_to_verdict(game, "B4");
  ASSERT_TRUE(game.apply(Disputed{}));
  pass_to_verdict(game, "B4");
  EXPECT_EQ(outcome(game), "B+6.5");
}

TEST(GameEnding, OnlyTwoPlayersMayToggle) {
  Game solo = game_of(kOneDeadStone, {.seats = {.white = {"easy"}}});
  pass_to_verdict(solo, "B4");
  const Toggled living{at(solo.state().position(), "E4")};
  EXPECT_FALSE(solo.apply(living));

  Game game = game_of(kOneDeadStone);
  pass_to_verdict(game, "B4");
  ASSERT_TRUE(game.apply(living));
  EXPECT_EQ(outcome(game), "B+48.5");
  ASSERT_TRUE(game.apply(living));
  EXPECT_EQ(outcome(game), "B+6.5");
}

// Black has a wall and the two columns behind it. White answers Black's pass with a stone.
Game passed_too_early(ponnuki::Setup setup) {
  setup.size = {7, 3};
  setup.seats = {.white = {"easy"}};
  Game game = game_of(setup);
  play(game, "C1 G1 C2 G2 C3 G3");
  EXPECT_FALSE(game.apply(Stopped{}));
  play(game, "pass");
  EXPECT_TRUE(game.apply(turn_at(game, "F2", Remark::OpenPoints)));
  return game;
}

TEST(GameEnding, APersonWhosePassIsAnsweredMayHaveTheCountAtOnce) {
  Game game = passed_too_early({.komi = 0.5});
  ASSERT_TRUE(game.apply(Stopped{}));
  Judged open = judged(game);
  open.verdict.open_borders = {at(game.state().position(), "E1")};
  ASSERT_TRUE(game.apply(open));
  EXPECT_EQ(outcome(game), "B+4.5");
  EXPECT_EQ(names(game.state().position(), open_ground(game.state().position().grid())),
            "D1 D2 D3 E1 E2 E3 F1 F3");
  EXPECT_EQ(game.record().help, std::vector<std::string>{"stop"});
  game.undo();
  EXPECT_TRUE(game.state().may_stop());
}

TEST(GameEnding, AGameToTheCountIsLostByStoppingButNeverWon) {
  Game ahead = passed_too_early({.komi = 0.5, .to_the_count = true});
  ASSERT_TRUE(ahead.apply(Stopped{}));
  ASSERT_TRUE(ahead.apply(judged(ahead)));
  EXPECT_EQ(ahead.state().awaited(), Awaited::PersonsMove);
  EXPECT_TRUE(ahead.state().was_stop_refused());
  EXPECT_TRUE(ahead.record().help.empty());

  Game behind = passed_too_early({.komi = 7.5, .ending = Ending::AsItStands, .to_the_count = true});
  ASSERT_TRUE(behind.apply(Stopped{}));
  EXPECT_EQ(outcome(behind), "W+2.5");
}

TEST(GameEnding, SuperkoCarriesThroughAResumption) {
  Game game = game_of({.size = {5, 5}});
  play(game, "B1 A2 C2 B2 D1 E5 A1 C1");
  pass_to_verdict(game, "E5", true);
  EXPECT_EQ(game.apply(turn_at(game, "B1")).error(), Objection(Refusal::Repetition));
}

}  // namespace
}  // namespace ponnuki::testing
