// The judge's exceptions to "the solver decides, and else ownership". Each test draws a board and an estimate
// of its ownership, so that it does not depend on what the network happens to think.

#include "judge/fates.h"
#include "judge/groups.h"
#include "judge/judge_fixture.h"
#include "support/ownership_diagram.h"

namespace ponnuki::testing {
namespace {

GroupVerdict group_given(const std::string& board, const std::string& ownership, const std::string& stone) {
  const Grid grid = grid_of(board);
  const OwnershipMap map = ownership_of(grid.size(), ownership);
  return group_at({form_groups(grid, decide_fates(grid, {map, map}))}, at(grid, stone));
}

// "alive", "dead" or "seki", with a question mark if it is unsettled.
std::string fate_given(const std::string& board, const std::string& ownership, const std::string& stone) {
  const GroupVerdict group = group_given(board, ownership, stone);
  const std::string life = group.life == Life::Dead ? "dead" : group.life == Life::Seki ? "seki" : "alive";
  return group.unsettled ? life + "?" : life;
}

TEST(JudgesExceptions, AnAttackThatNobodyPlayedIsIgnoredOnlyIfTheGroupLooksPlainlyAlive) {
  // Black could kill at C3.
  const std::string board = R"(
      . X . . O X . X
      O O O O O X X X
      X X X X X X . X)";
  const std::string plainly_alive = R"(
      O O O O O X X X
      O O O O O X X X
      X X X X X X X X)";
  EXPECT_EQ(fate_given(board, plainly_alive, "A2"), "alive");
  EXPECT_EQ(fate_given(board, plainly_alive, "B3"), "dead");

  const std::string probably_alive = R"(
      o O o o o X X X
      o o o o o X X X
      X X X X X X X X)";
  EXPECT_EQ(fate_given(board, probably_alive, "A2"), "alive?");
  EXPECT_EQ(fate_given(board, probably_alive, "B3"), "dead?");
}

TEST(JudgesExceptions, ChainsThatWouldTradePlacesAreLeftToBePlayedOut) {
  // Three points without capturing: White's B5 and Black's four stones are both in atari at A5.
  const std::string board = R"(
      . O X X . X
      X X O X X .
      X X O O X X
      O O O O O X
      . O . O O X)";
  const std::string white_keeps_it = R"(
      o o X X X X
      o o O X X X
      o o O O X X
      O O O O O X
      O O O O O X)";
  EXPECT_EQ(fate_given(board, white_keeps_it, "B5"), "alive?");

  // Where ownership agrees with the solver, there is nothing to play out.
  const std::string black_takes_it = R"(
      o x X X X X
      o o O X X X
      o o O O X X
      O O O O O X
      O O O O O X)";
  EXPECT_EQ(fate_given(board, black_takes_it, "B5"), "dead");
}

TEST(JudgesExceptions, TheSolverOverrulesOwnershipButIsDoubtedIfThatIsPlain) {
  // White has room for one eye.
  const std::string board = R"(
      . . O X . X
      O O O X X X
      X X X X . X)";
  EXPECT_EQ(fate_given(board, "oooXXX oooXXX XXXXXX", "A2"), "dead");
  EXPECT_EQ(fate_given(board, "OOOXXX OOOXXX XXXXXX", "A2"), "dead?");
}

TEST(JudgesExceptions, OfTwoTouchingChainsThatBothLookDeadTheLessDeadOneLives) {
  const std::string board = R"(
      . . . . . . .
      . . . . . . .
      . . X O . . .
      . . . . . . .
      . . . . . . .)";
  const std::string white_is_deader = R"(
      . . . . . . .
      . . . . . . .
      . . o X . . .
      . . . . . . .
      . . . . . . .)";
  EXPECT_EQ(fate_given(board, white_is_deader, "C3"), "alive?");
  EXPECT_TRUE(fate_given(board, white_is_deader, "D3").starts_with("dead"));
}

TEST(JudgesExceptions, AProofStandsWhateverOwnershipSays) {
  const std::string board = R"(
      . O X . X
      X X X X X)";
  EXPECT_EQ(fate_given(board, "OOOOO OOOOO", "A1"), "alive");
  EXPECT_EQ(fate_given(board, "OOOOO OOOOO", "B2"), "dead");
}

TEST(JudgesExceptions, AGroupThatEncirclesAnotherLivesByEyesThatLookFalse) {
  const std::string board = R"(
      X X X . X X X
      X O O X X O X
      X O O O O O X
      X O . O . O X
      X O O O O O X
      X O X X O O X
      X X X . X X X)";
  const GroupVerdict dragon = group_given(board, std::string(49, '.'), "A1");
  EXPECT_TRUE(dragon.proven);
  EXPECT_EQ(dragon.eyes.size(), 2);
}

TEST(JudgesExceptions, NeighboursWithoutEyesAreNoSekiIfBothReachOpenGround) {
  const std::string board = R"(
      X . O . . . .
      X X O . . . .
      X O O . . . .
      . . . . . . .
      . . . . . . .
      . . . . . . .)";
  const std::string both_live = "X.O.... XXO.... XOO.... ....... ....... .......";
  EXPECT_EQ(fate_given(board, both_live, "A5"), "alive");
  EXPECT_EQ(fate_given(board, both_live, "C5"), "alive");
}

}  // namespace
}  // namespace ponnuki::testing
