#include "campaign/match_me.h"

#include <gmock/gmock.h>

#include "bots/roster.h"
#include "campaign/rating.h"
#include "rules/rank.h"
#include "support/diagram.h"

namespace ponnuki::testing {
namespace {

static_assert(kTopRung == kRungs);

constexpr Size kFullBoard = Size::square(19);

ponnuki::Setup pairing_of(Pairing pairing, const std::string& bot, Size size = kFullBoard) {
  return {.size = size, .seats = {.white = {bot}}, .pairing = pairing};
}

TEST(MatchMe, SeatsTheBotOfThePlayersRankOnAnyBoard) {
  for (const Size size : {Size{5, 5}, Size{9, 9}, Size{7, 15}, kFullBoard, Size{25, 25}}) {
    const auto setup = pairing_of(Pairing::Matched, "any", size);
    EXPECT_EQ(paired(setup, kyu(12) + 0.3).seats, Seats{.white = {"kyu-12"}});
    EXPECT_EQ(paired(setup, dan(1)).seats, Seats{.white = {"dan-1"}});
  }
}

TEST(MatchMe, GoesOnWithTheRungsBeyondEitherEndOfTheRanks) {
  const auto setup = pairing_of(Pairing::Matched, "any");
  EXPECT_EQ(paired(setup, -99).seats, Seats{.white = {"rung-1"}});
  EXPECT_EQ(paired(setup, 99).seats, Seats{.white = {"rung-13"}});
}

TEST(MatchMe, AllowsForOddsThatThePlayerHasChosen) {
  auto setup = pairing_of(Pairing::Matched, "any");
  setup.handicap = 5;
  EXPECT_GT(rank_of_bot(paired(setup, kyu(12)).seats.white.bot), kyu(10));
  setup.seats = {.black = {"any"}};
  EXPECT_LT(rank_of_bot(paired(setup, kyu(12)).seats.black.bot).value(), kyu(14));
}

TEST(MatchMe, EvensAGameToWithinARankWhateverTheBoardAndRules) {
  for (const char* rules : {"area", "japanese", "chinese", "new-zealand"}) {
    for (const Size size : {Size{9, 9}, Size{13, 13}, Size{10, 14}, kFullBoard}) {
      for (int lead = -8; lead <= 8; ++lead) {
        auto setup = pairing_of(Pairing::Evened, "kyu-15", size);
        setup.rules = rules_named(rules);
        setup = paired(setup, kyu(15) + lead);
        EXPECT_TRUE(Game::start(setup));
        EXPECT_EQ(solo_colour(setup.seats), lead < 0 ? Colour::Black : Colour::White);
        EXPECT_NEAR(black_advantage(odds_of(setup), size), std::abs(lead), 1) << rules << " " << size.width;
      }
    }
  }
}

TEST(MatchMe, GivesTheMostStonesAndThenKomiAcrossAGreatGap) {
  const auto setup = paired(pairing_of(Pairing::Evened, "dan-3"), kyu(30));
  EXPECT_EQ(setup.handicap, 9);
  EXPECT_EQ(setup.komi, -89.5);
}

TEST(MatchMe, LeavesAloneWhatItCannotEven) {
  for (const auto& setup : {pairing_of(Pairing::Chosen, "dan-3"), pairing_of(Pairing::Evened, "capture-1"),
                            pairing_of(Pairing::Evened, "dan-3", {5, 5}), pairing_of(Pairing::Matched, "")})
    EXPECT_EQ(paired(setup, kyu(20)), setup);
}

TEST(MatchMe, ARematchDrawsTheColourAgainAndFollowsTheRank) {
  const Seats chosen{.white = {"kyu-20"}};
  EXPECT_EQ(rematch({.seats = chosen}, Colour::White, kyu(5)).seats, chosen);
  EXPECT_EQ(rematch({.seats = chosen, .colours_drawn = true}, Colour::White, kyu(5)).seats,
            Seats{.black = {"kyu-20"}});
  EXPECT_EQ(rematch(pairing_of(Pairing::Matched, "kyu-20"), Colour::White, kyu(5)).seats,
            Seats{.white = {"kyu-5"}});
  EXPECT_EQ(rematch({.seats = {.black = {"rung-3"}}}, Colour::Black, kyu(5)).seats,
            Seats{.black = {"kyu-5"}});
}

}  // namespace
}  // namespace ponnuki::testing
