#include <gtest/gtest.h>

#include "bots/roster.h"
#include "bots/signature.h"
#include "rules/handicap.h"
#include "support/diagram.h"
#include "support/networks.h"

namespace ponnuki::testing {
namespace {

Decision ask(const std::string& name, const Position& position, Turn turn = {}, std::uint64_t seed = 1) {
  turn.budget = {.visits = name == "hard" ? 600 : 8};
  return make_bot(name, {.seed = seed, .evaluators = {&real_network()}})->choose(position, turn);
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
                         ::testing::Values("easy", "medium", "hard", "rung-7", "expert", "master"));

TEST_P(EveryKindOfBot, AnswersAPassWithAPassWhenNothingIsLeft) {
  EXPECT_TRUE(ask(GetParam(), settled_game()).point.is_pass());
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
  for (const Turn& turn : {Turn{.ending = Ending::AsItStands}, Turn{.contested = {at(start, "B4")}}}) {
    Position position = start;
    for (Decision decision; !(decision = ask(GetParam(), position, turn)).point.is_pass();
         play_all(position, "pass")) {
      EXPECT_EQ(decision.plays_on, PlayOn::CaptureDeadStones);
      position.play({Colour::Black, decision.point}).value();
    }
    EXPECT_EQ(position.captures(Colour::Black), 1);
    EXPECT_EQ(position.move_count(), 7);
  }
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

TEST(Bots, EveryNameMakesABotAndOnlyTheNetworkOnesNeedIt) {
  for (const std::string& name : bot_names()) {
    EXPECT_NE(make_bot(name, {.evaluators = {&real_network()}}), nullptr) << name;
    EXPECT_EQ(make_bot(name, {}) == nullptr, needs_network(name)) << name;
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

// Changes whenever Easy, Medium or Hard plays differently. If that was meant, put the new number here.
TEST(Signature, IsUnchanged) {
  EXPECT_EQ(signature(), 433291800U);
}

}  // namespace ponnuki::testing
