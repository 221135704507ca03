#include "game/games.h"

namespace ponnuki::testing {
namespace {

int moves_in(const Game& game) {
  return game.state().position().move_count();
}

TEST(GameSetup, AHandicapPlacesStonesAndWhiteMovesFirst) {
  const Game game = game_of({.komi = kHandicapKomi, .handicap = 2});
  const Position& position = game.state().position();
  EXPECT_EQ(names(position, position.grid().all(Cell::Black)), "C3 G7");
  EXPECT_EQ(position.to_move(), Colour::White);
  EXPECT_EQ(position.komi(), 0.5);
}

TEST(GameSetup, NamesTheSettingAtFault) {
  const Point corner = Point::at(0, 0);
  EXPECT_EQ(starting_position({.size = {1, 9}}).error(), SetupFault::Size);
  EXPECT_EQ(starting_position({.komi = 6.3}).error(), SetupFault::Komi);
  EXPECT_EQ(starting_position({.komi = 1001}).error(), SetupFault::Komi);
  EXPECT_EQ(starting_position({.size = {5, 5}, .handicap = 2}).error(), SetupFault::Handicap);
  EXPECT_EQ(starting_position({.seats = {{"easy"}, {"hard"}}}).error(), SetupFault::Seats);
  EXPECT_EQ(starting_position({.stones = {{corner}, {corner}}}).error(), SetupFault::Stones);
  EXPECT_EQ(starting_position({.stones = {{corner}, {Point::at(0, 1), Point::at(1, 0)}}}).error(),
            SetupFault::Stones);
}

TEST(GamePlay, ARefusedMoveSaysWhyAndChangesNothing) {
  Game game = game_of({.size = {5, 5}});
  play(game, "B1 A2 C2 B2 D1 E5 A1 C1");
  EXPECT_EQ(game.apply(turn_at(game, "C1")).error(), Objection(Refusal::Occupied));
  EXPECT_EQ(game.apply(turn_at(game, "B1")).error(), Objection(Refusal::Repetition));
  EXPECT_EQ(game.apply(Played{{Colour::White, Point::pass()}}).error(), Objection(OutOfPlace::NotYourTurn));
  EXPECT_EQ(game.record().events.size(), 8U);
}

TEST(GameUndo, GoesBackToThePersonsTurnAndRedoBringsTheReplyBack) {
  Game game = game_of({.seats = {.black = {"easy"}}});
  play(game, "E5");
  EXPECT_FALSE(game.can_undo());
  play(game, "C3 G7 C7 G3");
  game.undo();
  EXPECT_EQ(moves_in(game), 3);
  game.undo();
  EXPECT_EQ(moves_in(game), 1);
  game.redo();
  EXPECT_EQ(moves_in(game), 3);
  play(game, "A1");
  EXPECT_FALSE(game.can_redo());
  EXPECT_EQ(game.record().help, std::vector<std::string>{"undo"});
}

TEST(GameUndo, IsNoHelpUntilTheGameGoesOnFromTheEarlierPosition) {
  Game game = game_of({.seats = {.white = {"easy"}}});
  play(game, "E5 C3 G7 C7");
  game.undo();
  game.redo();
  play(game, "G3 A1");
  EXPECT_TRUE(game.record().help.empty());
  game.undo();
  play(game, "G3");
  EXPECT_EQ(game.record().help, std::vector<std::string>{"undo"});
}

TEST(GameUndo, AWonGameStaysUnaidedWhenItIsWoundBackAndOn) {
  Game game = game_of(kOneDeadStone, {.komi = 0.5, .seats = {.white = {"easy"}}});
  play(game, "pass pass");
  ASSERT_TRUE(game.apply(judged(game, "B4")));
  ASSERT_TRUE(game.apply(Accepted{}));
  game.undo();
  game.note_help("hint");
  game.redo();
  EXPECT_EQ(outcome(game), "B+6.5");
  EXPECT_TRUE(game.record().help.empty());
}

TEST(GameSeats, SayWhoIsAwaitedAndForWhat) {
  Game game = game_of(kOneDeadStone, {.seats = {.white = {"easy"}}});
  EXPECT_EQ(game.state().awaited(), Awaited::PersonsMove);
  ASSERT_TRUE(game.play(Point::pass()));
  EXPECT_EQ(game.state().awaited(), Awaited::BotsMove);
  EXPECT_TRUE(game.is_fresh_from_person());
  EXPECT_EQ(game.play(Point::pass()).error(), Objection(OutOfPlace::NotYourTurn));
  play(game, "pass");
  EXPECT_EQ(game.state().awaited(), Awaited::Verdict);
  EXPECT_EQ(game.play(Point::pass()).error(), Objection(OutOfPlace::Counting));
  ASSERT_TRUE(game.apply(judged(game, "B4")));
  EXPECT_EQ(game.state().awaited(), Awaited::Agreement);
  EXPECT_EQ(game.state().may_resign(), std::vector{Colour::Black});
  ASSERT_TRUE(game.apply(Accepted{}));
  EXPECT_EQ(game.state().awaited(), Awaited::Nothing);
  EXPECT_EQ(game.play(Point::pass()).error(), Objection(OutOfPlace::GameOver));
}

TEST(GameSeats, AnotherBotMayTakeTheBotsSeatButNotAPersons) {
  Game solo = game_of({.seats = {.black = {"master"}}});
  solo.change_bot("easy");
  EXPECT_EQ(solo.record().setup.seats, Seats{.black = {"easy"}});
  Game friends = game_of({.size = {5, 5}});
  friends.change_bot("easy");
  EXPECT_TRUE(friends.record().setup.is_two_players());
}

TEST(GameResignation, OfTwoPlayersIsTheMoversInPlayAndEithersInTheCount) {
  Game game = game_of(kOneDeadStone);
  play(game, "pass");
  EXPECT_EQ(game.state().may_resign(), std::vector{Colour::White});
  play(game, "pass");
  ASSERT_TRUE(game.apply(judged(game, "B4")));
  EXPECT_EQ(game.state().may_resign(), (std::vector{Colour::Black, Colour::White}));
}

TEST(GameResignation, ADeclinedOfferIsPartOfTheRecord) {
  Game game = game_of({.seats = {.black = {"hard"}}});
  EXPECT_FALSE(game.apply(Declined{}));
  ASSERT_TRUE(game.apply(turn_at(game, "A1", Remark::OffersResignation)));
  EXPECT_EQ(game.state().offering_resignation(), Colour::Black);
  ASSERT_TRUE(game.apply(Declined{}));
  Game reopened = Game::replay(game.record()).value();
  EXPECT_EQ(reopened.state().offering_resignation(), std::nullopt);
  EXPECT_FALSE(reopened.apply(Resigned{Colour::Black}));
}

TEST(GameUndo, LeavesAFinishedGame) {
  Game game = game_of(kOneDeadStone);
  play(game, "pass pass");
  ASSERT_TRUE(game.apply(judged(game, "B4")));
  ASSERT_TRUE(game.apply(Accepted{}));
  game.undo();
  EXPECT_EQ(game.state().phase(), Phase::Playing);
  EXPECT_EQ(moves_in(game), 1);
  game.redo();
  EXPECT_EQ(game.state().phase(), Phase::Over);
  EXPECT_EQ(outcome(game), "B+6.5");
}

TEST(GameUndo, TakesBackAResignationAndNoMove) {
  Game game = game_of({.seats = {.white = {"easy"}}});
  play(game, "E5 C3");
  ASSERT_TRUE(game.apply(Resigned{Colour::Black}));
  EXPECT_EQ(outcome(game), "W+R");
  game.undo();
  EXPECT_EQ(outcome(game), "none");
  EXPECT_EQ(moves_in(game), 2);
}

TEST(GameResignation, ABotResignsOnlyByAnOfferAndOffersOnce) {
  Game game = game_of({.seats = {.white = {"hard"}}});
  play(game, "E5");
  EXPECT_FALSE(game.apply(Resigned{Colour::White}));
  ASSERT_TRUE(game.apply(turn_at(game, "A1", Remark::OffersResignation)));
  Game accepted = game;
  ASSERT_TRUE(accepted.apply(Resigned{Colour::White}));
  EXPECT_EQ(outcome(accepted), "B+R");

  play(game, "E6");
  ASSERT_TRUE(game.apply(turn_at(game, "A2", Remark::OffersResignation)));
  EXPECT_EQ(game.state().remark(), Remark::None);
}

TEST(GameResignation, ABotThatPlaysToTheCountNeverOffers) {
  Game game = game_of({.seats = {.black = {"hard"}}, .to_the_count = true});
  ASSERT_TRUE(game.apply(turn_at(game, "A1", Remark::OffersResignation)));
  EXPECT_FALSE(game.apply(Resigned{Colour::Black}));
}

}  // namespace
}  // namespace ponnuki::testing
