#include "game/games.h"
#include "game/merge.h"

namespace ponnuki::testing {
namespace {

Game copy_after(const std::string& moves) {
  Game game = game_of({.size = {5, 5}, .clocks = {.white = TimeRules{60}}});
  play(game, moves);
  return game;
}

// "2+1" for two events and one undone, or "parted".
std::string merged_length(const Game& own, const Game& other) {
  const auto merged = merge_games(own.record(), other.record());
  return merged ? std::to_string(merged->events.size()) + "+" + std::to_string(merged->undone.size())
                : "parted";
}

TEST(MergeGames, KeepsTheCopyThatHasGoneFurther) {
  EXPECT_EQ(merged_length(copy_after("C3"), copy_after("C3 B2")), "2+0");
  EXPECT_EQ(merged_length(copy_after("C3 B2"), copy_after("C3")), "2+0");
  EXPECT_EQ(merged_length(copy_after("C3 B2"), copy_after("C3 D4")), "parted");
  EXPECT_EQ(merged_length(copy_after(""), game_of({.size = {5, 5}, .komi = 0.5})), "parted");
}

TEST(MergeGames, NeverTakesAwayWhatRedoWouldBringBack) {
  Game wound_back = copy_after("C3 B2 D4");
  wound_back.undo();
  wound_back.undo();
  EXPECT_EQ(merged_length(wound_back, copy_after("C3 B2")), "1+2");
  EXPECT_EQ(merged_length(wound_back, copy_after("C3 B2 A1 A2")), "parted");
  EXPECT_EQ(merged_length(wound_back, copy_after("C3 B2 D4 A2")), "4+0");
}

TEST(MergeGames, RemembersHelpAndTimeUsedHere) {
  Game own = copy_after("C3");
  own.note_help("hint");
  own.spend(20);
  const GameRecord merged = merge_games(own.record(), copy_after("C3 B2").record()).value();
  EXPECT_EQ(merged.help, std::vector<std::string>{"hint"});
  EXPECT_EQ(merged.time_left.white->seconds, 40);
}

}  // namespace
}  // namespace ponnuki::testing
