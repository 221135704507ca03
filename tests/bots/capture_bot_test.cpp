#include "bots/capture_bot.h"

#include <gtest/gtest.h>

#include "coach/advice.h"
#include "rules/score.h"
#include "support/diagram.h"

namespace ponnuki::testing {
namespace {

int times_played(int level, const Position& position, const std::string& vertex) {
  CaptureBot bot(level, 1);
  int times = 0;
  for (int tries = 0; tries < 20; ++tries)
    times += bot.choose(position, {}).point == at(position, vertex) ? 1 : 0;
  return times;
}

}  // namespace

TEST(CaptureBot, TheGentlestOftenOverlooksACaptureThatTheOthersTake) {
  const Position position = under("capture-1", position_of(R"(
    . . . . .
    . . X . .
    . X O X .
    . . . . .
    O . . . O)"));
  EXPECT_LT(times_played(1, position, "C2"), 10);
  EXPECT_EQ(times_played(3, position, "C2"), 20);
}

TEST(CaptureBot, TheSharpestCastsANetWhereTheLadderFails) {
  const Position position = under("capture-1", position_of(R"(
    . . . . . . .
    . X X X . . .
    . X O . . . .
    . X . . . . .
    . . . . O O .
    . . . O O . .
    . . . . . . .)"));
  EXPECT_EQ(CaptureBot(5, 1).choose(position, {}).point, at(position, "D4"));
}

TEST(CaptureBot, BeatsTheOneTwoLevelsBelow) {
  for (int level = 3; level <= 4; ++level) {
    int wins = 0;
    for (int game = 0; game < 10; ++game) {
      PerColour<CaptureBot> bots{CaptureBot(level - 2, game), CaptureBot(level, game)};
      Position position(Size::square(7), 0, Rules::capture_go(1));
      while (!result_without_count(position))
        ASSERT_TRUE(position.play({position.to_move(), bots[position.to_move()].choose(position, {}).point}));
      wins += result_without_count(position) == Result{Finish::Capture, Colour::White} ? 1 : 0;
    }
    EXPECT_GE(wins, 8) << level;
  }
}

TEST(CaptureGoHint, SavesAStoneInAtari) {
  const Position position = under("capture-1", position_of(R"(
    . . . . . .
    . . O . . .
    . O X O . .
    . . . . . .
    . . X . . .
    . . . . . .)"));
  const Hint hint = find_capture_go_hint(position);
  EXPECT_EQ(hint.point, at(position, "C3"));
  EXPECT_EQ(hint.purpose, Purpose::EscapesAtari);
}

}  // namespace ponnuki::testing
