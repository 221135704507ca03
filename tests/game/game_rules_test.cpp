#include "game/games.h"

namespace ponnuki::testing {
namespace {

// Black has 13 points of territory and a dead stone, and White 8 points.
Game japanese_ending(const Seats& seats = {}) {
  return game_of(kOneDeadStone, {.rules = rules_named("japanese"), .komi = 0.5, .seats = seats});
}

TEST(GameRules, TerritoryIsCountedWithPrisoners) {
  Game game = japanese_ending();
  pass_to_verdict(game, "B4");
  const Score count = game.state().count();
  EXPECT_EQ(count.tallies.black.territory, 13);
  EXPECT_EQ(count.tallies.black.prisoners, 1);
  EXPECT_EQ(count.tallies.white.territory, 8);
  EXPECT_EQ(outcome(game), "B+5.5");
}

TEST(GameRules, CapturingDeadStonesCostsPointsBeforeTheCount) {
  Game game = japanese_ending();
  play(game, "A4 pass C4 pass B5 pass B3");
  pass_to_verdict(game, "pass");
  EXPECT_EQ(outcome(game), "B+1.5");
}

TEST(GameRules, ProvingStonesDeadIsFreeWhoeverDoubtedIt) {
  for (const Seats& seats : {Seats{}, Seats{.black = {"easy"}}, Seats{.white = {"easy"}}}) {
    for (const std::string doubt : {"a player's", "the judge's", "the judge is wrong"}) {
      Game game = japanese_ending(seats);
      pass_to_verdict(game, doubt == "the judge is wrong" ? "pass" : "B4", doubt == "the judge's");
      if (game.state().phase() == Phase::Counting) ASSERT_TRUE(game.apply(Disputed{}));
      if (game.state().position().to_move() == Colour::White) play(game, "pass");
      play(game, "A4 pass C4 pass B5 pass B3");
      pass_to_verdict(game, "pass");
      EXPECT_EQ(outcome(game), "B+5.5") << doubt;
      EXPECT_EQ(game.state().count().tallies.black.refund, 4) << doubt;
    }
  }
}

TEST(GameRules, StonesThrownInAfterADisputeThatProvesNothingStillCost) {
  Game game =
      game_of(". . X O . .\n. . X O . .\n. . X O . .", {.rules = rules_named("japanese"), .komi = 0.5});
  pass_to_verdict(game, "pass");
  ASSERT_TRUE(game.apply(Disputed{}));
  play(game, "F1");
  pass_to_verdict(game, "F1");
  EXPECT_EQ(outcome(game), "W+1.5");
}

TEST(GameRules, ATripleKoHasNoResultUnderSimpleKoAndIsRefusedUnderSuperko) {
  const char* const three_kos = R"(
    . X O . . . X O . . . X O .
    X O . O . X . X O . X O . O
    . X O . . . X O . . . X O .)";
  Game game = game_of(three_kos, {.rules = rules_named("japanese")});
  play(game, "C2 G2 N2 B2 H2 M2 C2 G2 N2 B2 H2");
  EXPECT_EQ(outcome(game), "none");
  play(game, "M2");
  EXPECT_EQ(outcome(game), "Void");
  EXPECT_EQ(game.state().phase(), Phase::Over);

  Game superko = game_of(three_kos);
  play(superko, "C2 G2 N2 B2 H2");
  EXPECT_EQ(superko.apply(turn_at(superko, "M2")).error(), Objection(Refusal::Repetition));
}

TEST(GameRules, CaptureGoEndsAtTheAgreedStoneOrAtTwoPasses) {
  Game first = game_of({.rules = Rules::capture_go(1)});
  play(first, "A2 A1 B1");
  EXPECT_EQ(first.state().result(), (Result{Finish::Capture, Colour::Black}));
  first.undo();
  play(first, "pass pass");
  EXPECT_EQ(first.state().result(), Result{Finish::Capture});

  Game third = game_of({.rules = Rules::capture_go(3)});
  play(third, "A2 A1 B1");
  EXPECT_EQ(outcome(third), "none");
  play(third, "pass pass");
  EXPECT_EQ(outcome(third), "B+");
}

TEST(GameRules, AFreeHandicapBecomesSetUpStonesAndEarnsCompensation) {
  const TimeRules fischer{.main_seconds = 60, .increment_seconds = 5};
  Game game = game_of(
      {.rules = rules_named("chinese"), .handicap = 3, .free_handicap = true, .clocks = {fischer, fischer}});
  play(game, "A1 E5");
  EXPECT_EQ(game.play(Point::pass()).error(), Objection(OutOfPlace::PlacingHandicap));
  EXPECT_EQ(game.apply(turn_at(game, "E5")).error(), Objection(Refusal::Occupied));
  game.undo();
  EXPECT_EQ(game.state().stones_to_place(), 2);
  play(game, "D4 G7");
  EXPECT_FALSE(game.running_clock());
  EXPECT_EQ(game.clock(Colour::Black)->left().seconds, 60);
  play(game, "C7");

  const Position& position = game.state().position();
  EXPECT_EQ(names(position, position.setup().all(Cell::Black)), "A1 D4 G7");
  EXPECT_EQ(position.moves(), (std::vector<Move>{{Colour::White, at(position, "C7")}}));
  EXPECT_EQ(game.times().after_moves.size(), 1U);
  EXPECT_EQ(game.state().count().tallies.white.compensation, 3);
}

TEST(GameRules, ABotPlacesAnyFreeHandicapThatIsOffered) {
  for (const Size size : {Size{2, 2}, Size{2, 25}, Size{5, 5}, Size{9, 9}, Size{19, 19}}) {
    ponnuki::Setup setup{.size = size,
                         .handicap = max_handicap(size, true),
                         .free_handicap = true,
                         .seats = {.black = {"easy"}}};
    const Game game = game_of(setup);
    EXPECT_EQ(std::ssize(game.state().position().setup().all(Cell::Black)), setup.handicap);
    EXPECT_EQ(game.state().awaited(), Awaited::PersonsMove);
    EXPECT_FALSE(game.has_begun());
    ++setup.handicap;
    EXPECT_EQ(Game::start(setup).error(), SetupFault::Handicap);
  }
}

}  // namespace
}  // namespace ponnuki::testing
