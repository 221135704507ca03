#include "campaign/match_me.h"

#include <gmock/gmock.h>

#include <cmath>

#include "bots/roster.h"
#include "rules/random.h"

namespace ponnuki::testing {
namespace {

static_assert(kTopRung == kRungs);

// W won, H won with help, D drawn, L lost.
int rung_after(std::string_view results) {
  std::vector<MatchedGame> games;
  for (const char letter : results)
    games.push_back({next_rung(games), static_cast<MatchResult>(std::string_view("WHDL").find(letter))});
  return next_rung(games);
}

TEST(MatchMe, NamesBotsThatExist) {
  for (int rung = 1; rung <= kTopRung; ++rung) {
    EXPECT_THAT(bot_names(), ::testing::Contains(rung_bot(rung)));
    EXPECT_EQ(rung_of(rung_bot(rung)), rung);
  }
  EXPECT_EQ(rung_of("easy"), std::nullopt);
}

TEST(MatchMe, ClimbsFastUntilTheFirstLossThenStepByStep) {
  EXPECT_EQ(rung_after(""), 2);
  EXPECT_EQ(rung_after("WW"), 6);
  EXPECT_EQ(rung_after("WWL"), 5);
  EXPECT_EQ(rung_after("WWLW"), 6);
}

TEST(MatchMe, SpeedsUpOnARun) {
  EXPECT_EQ(rung_after("LWW"), 3);
  EXPECT_EQ(rung_after("LWWW"), 5);
  EXPECT_EQ(rung_after("WWWWLLL"), 6);
}

TEST(MatchMe, StaysAfterADrawOrAWinWithHelp) {
  EXPECT_EQ(rung_after("WDHH"), 4);
}

TEST(MatchMe, AGameFinishedLateMovesTheRungOnlyItsOwnWay) {
  using enum MatchResult;
  const auto after_climbing = [](MatchedGame late) {
    return next_rung(std::vector<MatchedGame>{{2, Won}, {4, Won}, {6, Won}, late});
  };
  EXPECT_EQ(after_climbing({2, Won}), 8);
  EXPECT_EQ(after_climbing({2, WonWithHelp}), 8);
  EXPECT_EQ(after_climbing({2, Drawn}), 8);
  EXPECT_EQ(next_rung(std::vector<MatchedGame>{{6, Lost}, {5, Lost}, {9, Lost}}), 4);
}

TEST(MatchMe, CountsOnlyEvenGamesAgainstARung) {
  const Seats seats{.white = {"rung-3"}};
  EXPECT_EQ(match_terms({.seats = seats}), MatchTerms::Counts);
  EXPECT_EQ(match_terms({.seats = {.white = {"easy"}}}), MatchTerms::OtherOpponent);
  EXPECT_EQ(match_terms({}), MatchTerms::OtherOpponent);
  EXPECT_EQ(match_terms({.handicap = 2, .seats = seats}), MatchTerms::Handicap);
  EXPECT_EQ(match_terms({.komi = 6.5, .seats = seats}), MatchTerms::Komi);
  EXPECT_EQ(match_terms({.seats = seats, .stones = {.black = {Point::at(0, 0)}}}), MatchTerms::FromPosition);
}

TEST(MatchMe, ARematchDrawsTheColourAgainAndTakesTheNewRung) {
  const Seats hard{.white = {"hard"}};
  EXPECT_EQ(rematch({.seats = hard}, Colour::White, 5).seats, hard);
  EXPECT_EQ(rematch({.seats = hard, .colours_drawn = true}, Colour::White, 5).seats,
            Seats{.black = {"hard"}});
  EXPECT_EQ(rematch({.seats = {.black = {"rung-3"}}}, Colour::Black, 5).seats, Seats{.black = {"rung-5"}});
}

TEST(MatchMe, StaysOnTheLadder) {
  EXPECT_EQ(rung_after("LLLL"), 1);
  EXPECT_EQ(rung_after("WWWWWWWWWWWW"), kTopRung);
  EXPECT_EQ(next_rung(std::vector<MatchedGame>{{99, MatchResult::Drawn}}), kTopRung);
}

TEST(MatchMe, FindsAnEvenOpponentForAnyPlayer) {
  Random random(1);
  for (int strength = 3; strength <= kTopRung - 2; ++strength) {
    std::vector<MatchedGame> games;
    double total = 0;
    for (int i = 0; i < 210; ++i) {
      const int rung = next_rung(games);
      // Each rung beats the one below in three games of four.
      const bool won = random.fraction() < 1 / (1 + std::pow(3.0, rung - strength));
      games.push_back({rung, won ? MatchResult::Won : MatchResult::Lost});
      if (i >= 10) total += rung;
    }
    EXPECT_NEAR(total / 200, strength, 0.5);
  }
}

}  // namespace
}  // namespace ponnuki::testing
