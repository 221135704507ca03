#include "rules/score.h"

#include <gtest/gtest.h>

#include "rules/handicap.h"
#include "rules/random.h"
#include "rules/territory.h"
#include "support/diagram.h"

namespace ponnuki::testing {
namespace {

Position walls_with_a_stray_stone(const char* rules) {
  return under(rules, position_of(R"(
    . . . X O . .
    . . . X O . .
    . O . X O . .
    . . . X O . .
    . . . X O . .
    . . . X O . .
    . . . X O . .)",
                                  Colour::Black, 0.5));
}

}  // namespace

TEST(Score, CountsADeadStoneTwiceByTerritoryAndOnceByArea) {
  const Position position = walls_with_a_stray_stone("japanese");
  const std::vector dead{at(position, "B5")};
  const Score japanese = score(position, dead);
  EXPECT_EQ(japanese.tallies.black.territory, 21);
  EXPECT_EQ(japanese.tallies.black.prisoners, 1);
  EXPECT_EQ(japanese.tallies.white.total(), 14.5);
  EXPECT_EQ(japanese.black_lead(), 7.5);
  EXPECT_EQ(score(under("area", position), dead).black_lead(), 6.5);
}

TEST(Score, CompensatesAHandicapAsEachRuleSetDoes) {
  for (const auto& [rules, lead] : std::vector<std::pair<const char*, double>>{
           {"area", 8.5}, {"new-zealand", 8.5}, {"aga", 5.5}, {"chinese", 4.5}, {"japanese", 4.5}}) {
    Position as_moves(Size::square(9), 0.5, rules_named(rules));
    play_all(as_moves, "B2 pass B4 pass B6 pass B8");
    for (Position position : {as_moves, with_handicap_set_up(as_moves)}) {
      play_all(position, "F1 E1 F2 E2 F3 E3 F4 E4 F5 E5 F6 E6 F7 E7 F8 E8 F9 E9 pass pass");
      EXPECT_EQ(score(position).black_lead(), lead) << rules;
    }
  }
}

TEST(Score, GivesNoPointForAnEyeInSekiUnderJapaneseRules) {
  const Position position = position_of(R"(
    . X . O . O X . X
    X X X O O O X X X
    O O O X X X X . X
    . O O O O O X X X
    O . O O O O X . X)");
  const Score japanese = score(under("japanese", position));
  EXPECT_EQ(names(position, japanese.seki_eyes), "A5 E5");
  EXPECT_EQ(japanese.tallies.black.territory, 3);
  EXPECT_EQ(japanese.tallies.white.territory, 2);
  EXPECT_EQ(score(position).tallies.black.territory, 4);
  EXPECT_EQ(score(position).tallies.white.territory, 3);
}

TEST(Score, GivesNoPointForAFalseEyeThatMustBeFilled) {
  const Position position = under("japanese", position_of(R"(
    . X . X . X . O .
    X X X X X O O O O
    X X X X X O . O .)"));
  const Score japanese = score(position);
  EXPECT_EQ(names(position, japanese.false_eyes), "E3");
  EXPECT_EQ(japanese.tallies.black.territory, 2);
  EXPECT_EQ(japanese.owners[at(position, "G3")], Cell::Empty);
}

TEST(Score, KeepsAFalseEyeThatNeedNotBeFilled) {
  const Grid grid = grid_of(R"(
    . X . X . X . X O .
    X X X X O X X X O O
    O O O O O O O O O .)");
  EXPECT_EQ(names(grid, false_eyes_to_fill(grid)), "");
}

TEST(Score, PassStonesMakeTerritoryAgreeWithArea) {
  Random random(1);
  for (int game = 0; game < 40; ++game) {
    const Size size = Size::square(7);
    Position position = handicap_position(size, fixed_handicap(size, game % 5), 0.5, rules_named("aga"));
    for (int tries = 0; tries < 120 + game; ++tries)
      std::ignore = position.play({position.to_move(), size.point_at(random.below(size.area() + 1))});
    const Score aga = score(position);
    EXPECT_EQ(aga.counted_by, Scoring::Territory);
    EXPECT_EQ(aga.black_lead(),
              score(under("area", position)).black_lead() - handicap_compensation(position));
  }
}

TEST(Cleanup, CostsNothingToTheSideThatWasRight) {
  Position position = walls_with_a_stray_stone("japanese");
  const std::vector contested{at(position, "B5")};
  const double agreed = score(position, contested).black_lead();
  Cleanup cleanup;
  cleanup.begin(position.grid(), contested, contested);
  play_all(position, "A5 pass B6 B4 C5 pass A4 pass C4 pass B3");
  for (const Move move : position.moves()) cleanup.note(move);
  EXPECT_EQ(score(position, {}, cleanup).black_lead(), agreed);
  EXPECT_LT(score(position).black_lead(), agreed);
}

}  // namespace ponnuki::testing
