#include <gtest/gtest.h>

#include <set>

#include "bots/resigning.h"
#include "bots/roster.h"
#include "bots/signature.h"
#include "rules/handicap.h"
#include "sgf/line.h"
#include "support/diagram.h"
#include "support/fake_network.h"
#include "support/networks.h"

namespace ponnuki::testing {
namespace {

Decision ask(const std::string& name, const Position& position, MoveRequest request = {},
             std::uint64_t seed = 1) {
  request.budget = {.visits = name == "hard" ? 600 : 8};
  return make_bot(name, {.seed = seed, .evaluators = {&real_network()}})->choose(position, request);
}

// Black holds the left with a dead white stone in it; White has just passed.
Position settled_game() {
  Position position = position_of(R"(
    . X . X O . .
    X X X X O O O
    . . . X O . .
    . O . X O . O
    X X X X O O .
    . . X X O . O
    . . . X O . .)",
                                  Colour::White, 0.5);
  play_all(position, "pass");
  return position;
}

}  // namespace

class EveryKindOfBot : public ::testing::TestWithParam<std::string> {};
INSTANTIATE_TEST_SUITE_P(Bots, EveryKindOfBot,
                         ::testing::Values("easy", "medium", "hard", "rung-7", "kyu-30", "dan-3", "expert",
                                           "master"));

TEST_P(EveryKindOfBot, AnswersAPassWithAPassWhenNothingIsLeft) {
  EXPECT_TRUE(ask(GetParam(), settled_game()).point.is_pass());
}

TEST_P(EveryKindOfBot, FillsDameInTurnButNotAfterAPassWhenTerritoryIsCounted) {
  Position position = under("japanese", position_of(R"(
    . X . X O . .
    X X X X O O O
    . . X . O . .
    . O X X O . O
    X X X X O O .
    . . X X O . O
    . . . X O . .)",
                                                    Colour::Black, 0.5));
  EXPECT_EQ(ask(GetParam(), position).point, at(position, "D5"));
  play_all(position, "pass");
  EXPECT_TRUE(ask(GetParam(), position).point.is_pass());
  EXPECT_EQ(ask(GetParam(), under("chinese", position)).point, at(position, "D5"));
}

TEST_P(EveryKindOfBot, PlaysInNoTerritoryWhenThatCostsAPoint) {
  Position position = under("japanese", position_of(R"(
    . . . X O . .
    . . . X O . .
    . . . X O . .
    . . . X O . .
    . . . X O . .
    . . . X O . .
    . . . X O . .)",
                                                    Colour::Black, 0.5));
  for (const Colour colour : {Colour::Black, Colour::White}) {
    position.set_to_move(colour);
    EXPECT_TRUE(ask(GetParam(), position).point.is_pass());
  }
}

TEST_P(EveryKindOfBot, PassesOverAGroupThatOnlyReadingShowsToBeDead) {
  Position position = position_of(R"(
    X X . O X . X .
    X O O O X X X X
    . O X X X . . .
    O O X . X X X X
    X X X X X O O O
    O O O O O O . O
    . O . O . O O O)",
                                  Colour::White, 0.5);
  play_all(position, "pass");
  EXPECT_TRUE(ask(GetParam(), position).point.is_pass());
}

TEST_P(EveryKindOfBot, CapturesDeadStonesThatWouldCountAndThenPasses) {
  const Position start = settled_game();
  for (const MoveRequest& request :
       {MoveRequest{.ending = Ending::AsItStands}, MoveRequest{.contested = {at(start, "B4")}}}) {
    Position position = start;
    for (Decision decision; !(decision = ask(GetParam(), position, request)).point.is_pass();
         play_all(position, "pass")) {
      EXPECT_EQ(decision.plays_on, PlayOn::CaptureDeadStones);
      position.play({Colour::Black, decision.point}).value();
    }
    EXPECT_EQ(position.captures(Colour::Black), 1);
    EXPECT_EQ(position.move_count(), 7);
  }
}

TEST(BotWithoutNetwork, TriesToCaptureStonesThatPlayWasSentBackOver) {
  Position position = position_of(R"(
      . . O . O . .
      . . X O O X .
      . . X X X O .
      . X . X O O .
      . . X O X X .
      . . O O X O X
      . . O X X . .)");
  play_all(position, "pass pass pass");
  const Decision decision = ask("easy", position, {.contested = {at(position, "F6")}});
  EXPECT_FALSE(decision.point.is_pass());
}

TEST_P(EveryKindOfBot, TakesTheLastOpenPointAndSaysWhy) {
  Position position(settled_game().grid().without({Point::at(4, 6)}), Colour::White, 0.5);
  play_all(position, "F1");
  position.set_to_move(Colour::White);
  play_all(position, "pass");
  const Decision decision = ask(GetParam(), position);
  EXPECT_EQ(decision.point, at(position, "E1"));
  EXPECT_EQ(decision.plays_on, PlayOn::OpenPoints);
}

TEST_P(EveryKindOfBot, PlaysAHandicapSentAsMovesAsOneThatWasSetUp) {
  const auto read = [](const std::string& sgf) {
    return Line(Record::read("(;SZ[7]KM[0.5]" + sgf + ")").value());
  };
  Position set_up = read("HA[3]AB[cc][ee][ce]").position();
  std::array as_moves{read("HA[3];B[cc];B[ee];B[ce]").position(),
                      read(";B[cc];W[];B[ee];W[];B[ce]").position()};
  for (int move = 0; move < 2; ++move) {
    const Point point = ask(GetParam(), set_up).point;
    set_up = set_up.after(point);
    for (Position& position : as_moves) {
      EXPECT_EQ(ask(GetParam(), position).point, point);
      position = position.after(point);
    }
  }
}

TEST(Bots, DoNotRepeatABoardFromWhileTheHandicapWasPlayed) {
  Position position(Size::square(2));
  // Black's only move, at A1, would bring back the board after the first stone.
  play_all(position, "A1 pass A2 B1 pass B2 A1 A2");
  EXPECT_TRUE(ask("medium", position).point.is_pass());
}

TEST(Bots, EveryNameMakesABotAndOnlyTheNetworkOnesNeedIt) {
  const std::set<std::string> without_network{"easy",   "medium",  "hard",    "rung-1",  "rung-2", "rung-3",
                                              "novice", "level-3", "level-4", "level-5", "level-6"};
  EXPECT_EQ(bot_names().size(), 65);
  for (const std::string& name : bot_names()) {
    const bool uses_network = !without_network.contains(name) && !name.starts_with("capture-");
    EXPECT_EQ(needs_network(name), uses_network) << name;
    EXPECT_EQ(make_bot(name, {}) == nullptr, uses_network) << name;
    CountingNetwork network;
    const auto bot = make_bot(name, {.evaluators = {&network}});
    ASSERT_NE(bot, nullptr) << name;
    EXPECT_FALSE(bot->choose(Position(Size::square(4)), {.budget = {.visits = 2}}).point.is_pass()) << name;
    EXPECT_EQ(network.evaluations > 0, uses_network) << name;
  }
  EXPECT_NE(make_bot("rung-" + std::to_string(kRungs), {.evaluators = {&real_network()}}), nullptr);
  EXPECT_EQ(make_bot("rung-" + std::to_string(kRungs + 1), {.evaluators = {&real_network()}}), nullptr);
}

TEST(Bots, GamesEndOnTinyAndNarrowBoards) {
  for (const Size size : {Size{2, 2}, Size{3, 2}, Size{3, 3}, Size{2, 9}, Size{5, 4}}) {
    for (const char* name : {"easy", "medium"}) {
      Position position(size);
      const auto bot = make_bot(name, {.seed = 3});
      while (position.trailing_passes() < 2) {
        ASSERT_TRUE(position.play({position.to_move(), bot->choose(position, {}).point}));
        ASSERT_LT(position.move_count(), 20 * size.area())
            << name << " on " << size.width << "x" << size.height;
      }
    }
  }
}

TEST(Medium, OpensInACorner) {
  for (std::uint64_t seed = 0; seed < 5; ++seed) {
    const Point point = ask("medium", Position(Size::square(19)), {}, seed).point;
    for (const int coordinate : {point.x(), point.y()})
      EXPECT_TRUE(std::ranges::contains(std::array{2, 3, 15, 16}, coordinate));
  }
}

TEST(Medium, RunsFromAtariOnlyWhenTheLadderFails) {
  Position with_breaker(Size::square(9));
  play_all(with_breaker, "C8 C7 D8 G3 B7 pass C6");
  EXPECT_EQ(ask("medium", with_breaker).point, at(with_breaker, "D7"));
  Position without_breaker(Size::square(9));
  play_all(without_breaker, "C8 C7 D8 B2 B7 pass C6");
  EXPECT_NE(ask("medium", without_breaker).point, at(with_breaker, "D7"));
}

TEST(Resigning, OnlyStrongBotsOfferAndNotEarlyInAHandicapGame) {
  Position lost(Size::square(7), 0.5);
  play_all(lost, "E7 F7 E6 F6 E5 F5 E4 F4 E3 F3 B6 pass B4 pass B2 pass C5 pass C3 pass D2");
  for (const char* name : {"hard", "expert", "master"})
    EXPECT_TRUE(ask(name, lost).offers_resignation) << name;
  for (const char* name : {"easy", "medium", "level-10"})
    EXPECT_FALSE(ask(name, lost).offers_resignation) << name;

  const Size size = Size::square(9);
  EXPECT_FALSE(ask("master", handicap_position(size, fixed_handicap(size, 9), 0.5)).offers_resignation);
}

TEST(Resigning, WaitsAsLongAgainstAHandicapSentAsMoves) {
  const std::string play = "F7 E7 F6 E6 F5 E5 F4 E4 F3 E3 pass C5 pass C3 pass D2";
  Position handicap(Size::square(7), 0.5);
  play_all(handicap, "B6 pass B4 pass B2 " + play);
  EXPECT_FALSE(ask("expert", handicap).offers_resignation);

  // The same stones, in an even game.
  Position even(Size::square(7), 0.5);
  play_all(even, "B6 F7 E7 F6 E6 F5 E5 F4 E4 F3 E3 pass B4 pass B2 pass C5 pass C3 pass D2");
  ASSERT_EQ(even.grid(), handicap.grid());
  EXPECT_TRUE(ask("expert", even).offers_resignation);
}

TEST(Resigning, HardOffersWhenItsGroupsAreDeadThoughSomePlayoutsSaveThem) {
  Position position(Size::square(9));
  play_all(position,
           "D5 D7 E6 E7 F6 G7 F7 F8 G6 H7 C6 D3 E2 E3 F3 D2 F2 C4 B3 B4 B5 C5 C3 D4 B6 D6 E5 "
           "A5 A3 B7 A6 A4 G8 E8 D1 C2 H8 H6 E4 C7 C1 B2 B1 A2 F9 H5 G9 H3 G4 H4 H2 J2 H1 G5");
  EXPECT_TRUE(ask("hard", position).offers_resignation);
}

TEST(Resigning, TheFurtherBehindHardIsTheMoreWinsItPutsDownToLuck) {
  const auto gives_up = [](double win, double lead, int playouts = 1000) {
    return is_hopeless(Position(Size::square(9)),
                       PlayoutChoice{.playouts = playouts, .win = win, .lead = lead});
  };
  EXPECT_TRUE(gives_up(0.12, -50));
  EXPECT_TRUE(gives_up(0.02, -10));
  EXPECT_FALSE(gives_up(0.12, -10));
  EXPECT_FALSE(gives_up(0, -3));
  EXPECT_FALSE(gives_up(0, -50, 20));
}

// Changes whenever Easy, Medium or Hard plays differently. If that was meant, put the new number here.
TEST(Signature, IsUnchanged) {
  EXPECT_EQ(signature(), 433291800U);
}

}  // namespace ponnuki::testing
