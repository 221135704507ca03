#include "campaign/rating.h"

#include <cmath>

#include "bots/roster.h"
#include "campaign/rank_belief.h"
#include "game/games.h"
#include "rules/random.h"
#include "rules/rank.h"

namespace ponnuki::testing {
namespace {

using enum RatedResult;

RatedGame against(const std::string& bot, RatedResult result) {
  return {.size = Size::square(19), .bot = bot, .result = result, .day = 0};
}

// A player who has settled at 10 kyu, and then plays these.
Rating settled_and(const std::vector<RatedGame>& more, double today = 0) {
  std::vector<RatedGame> games;
  games.reserve(40 + more.size());
  for (int game = 0; game < 40; ++game) games.push_back(against("kyu-10", game % 2 == 0 ? Won : Lost));
  games.insert(games.end(), more.begin(), more.end());
  return rate(games, today);
}

// The game of a player whose results follow the measured scale.
RatedGame simulated(double rank, int bot, Random& random) {
  const BoardScale scale = scale_of(Size::square(19));
  const double luck = random.fraction();
  const double lead = rank - bot + std::log(luck / (1 - luck)) / scale.log_odds_per_rank;
  RatedGame game = against(rank_bot(bot), lead > 0 ? Won : Lost);
  game.margin = std::abs(lead) * scale.points_per_rank;
  return game;
}

void play_matched(std::vector<RatedGame>& games, double rank, Random& random) {
  const int bot = std::clamp(static_cast<int>(std::lround(rate(games, 0).matching_rank)), 0, kTopRank);
  games.push_back(simulated(rank, bot, random));
}

TEST(RankBelief, WidensByTheVarianceThatItIsGiven) {
  RankBelief belief(10, 3);
  belief.widen(16);
  EXPECT_NEAR(belief.mean(), 10, 1e-6);
  EXPECT_NEAR(belief.quantile(0.8413), 15, 0.3);
}

TEST(Rating, FindsANewcomerInEightGamesAndKnowsHowSureItIs) {
  constexpr int kRuns = 60;
  Random random(1);
  int near = 0;
  int covered = 0;
  for (int run = 0; run < kRuns; ++run) {
    const int rank = 1 + run % 30;
    std::vector<RatedGame> games;
    while (games.size() < 8) play_matched(games, rank, random);
    const Rating rating = rate(games, 0);
    near += std::abs(rating.rank - rank) <= 3 ? 1 : 0;
    covered += rating.low <= rank && rank <= rating.high ? 1 : 0;
  }
  EXPECT_GE(near, kRuns * 0.7);
  EXPECT_GE(covered, kRuns * 0.85);
}

TEST(Rating, FollowsAPlayerWhoHasImproved) {
  Random random(2);
  double total = 0;
  for (int run = 0; run < 5; ++run) {
    std::vector<RatedGame> games;
    for (int game = 0; game < 80; ++game) play_matched(games, game < 40 ? kyu(20) : kyu(12), random);
    total += rate(games, 0).rank;
  }
  // If old games never faded, it would stand halfway.
  EXPECT_NEAR(total / 5, kyu(12), 2);
}

TEST(Rating, OneWinOverTheWeakestBotsEarnsNoRank) {
  RatedGame game = against("easy", Won);
  EXPECT_TRUE(rate(std::array{game}, 0).is_provisional);
  game.margin = 2.5;
  EXPECT_LT(rate(std::array{game}, 0).matching_rank, kyu(25));
  EXPECT_FALSE(settled_and({}).is_provisional);
}

TEST(Rating, NoWinLowersItAndNoLossRaisesIt) {
  const double before = settled_and({}).rank;
  EXPECT_NEAR(before, kyu(10), 0.5);
  for (const char* bot : {"easy", "kyu-14", "kyu-10", "kyu-6", "master"}) {
    for (const double margin : {0.5, 200.0}) {
      RatedGame game = against(bot, Won);
      game.margin = margin;
      EXPECT_GE(settled_and({game}).rank, before - 1e-9) << bot;
      game.result = Lost;
      EXPECT_LE(settled_and({game}).rank, before + 1e-9) << bot;
    }
  }
}

TEST(Rating, AClearWinCountsMoreThanANarrowOneAndARoutNoMore) {
  const auto after_winning_by = [](double margin) {
    RatedGame game = against("kyu-10", Won);
    game.margin = margin;
    return settled_and({game}).rank;
  };
  EXPECT_GT(after_winning_by(60), after_winning_by(5));
  EXPECT_EQ(after_winning_by(300), after_winning_by(60));
}

TEST(Rating, AWinCountsLessWithStonesAndMoreAgainstThem) {
  RatedGame game = against("kyu-10", Won);
  const double even = settled_and({game}).rank;
  game.odds = {.handicap = 4};
  EXPECT_LT(settled_and({game}).rank, even);
  game.colour = Colour::White;
  EXPECT_GT(settled_and({game}).rank, even);
  game.odds = {.extra_komi = 40};
  EXPECT_LT(settled_and({game}).rank, even);
}

TEST(Rating, HelpChangesNoRankButLossesWithHelpBringAnEasierGame) {
  const Rating before = settled_and({});
  const Rating after = settled_and({against("dan-1", WonWithHelp), against("kyu-10", LostWithHelp)});
  EXPECT_EQ(after.rank, before.rank);
  EXPECT_EQ(after.steps.size(), before.steps.size());
  EXPECT_LT(after.matching_rank, before.matching_rank);
}

TEST(Rating, GrowsLessSureOverTimeAndPassesOverUnknownBots) {
  const Rating now = settled_and({});
  const Rating later = settled_and({against("dan-9", Won)}, 365);
  EXPECT_EQ(later.rank, now.rank);
  EXPECT_GT(later.high - later.low, now.high - now.low + 3);
}

TEST(Rating, EveryBotThatPlaysGoHasAStrength) {
  for (const std::string& bot : bot_names())
    EXPECT_EQ(strength_of(bot, Size::square(11)).has_value(), !bot.starts_with("capture-")) << bot;
}

TEST(RatingTerms, AnyWholeGameAgainstABotCounts) {
  const Seats seats{.white = {"easy"}};
  EXPECT_EQ(rating_terms({.komi = -3, .handicap = 2, .seats = seats}), RatingTerms::Counts);
  EXPECT_EQ(rating_terms({}), RatingTerms::OtherOpponent);
  EXPECT_EQ(rating_terms({.rules = rules_named("capture-1"), .seats = seats}), RatingTerms::OtherOpponent);
  EXPECT_EQ(rating_terms({.size = {6, 19}, .seats = seats}), RatingTerms::SmallBoard);
  EXPECT_EQ(rating_terms({.seats = seats, .stones = {.black = {Point::at(0, 0)}}}),
            RatingTerms::FromPosition);
}

TEST(RatingTerms, KomiIsTakenFromTheRulesOwnEvenGame) {
  EXPECT_EQ(odds_of({.rules = rules_named("japanese"), .komi = 6.5}), Odds{});
  EXPECT_EQ(odds_of({.komi = 0.5, .handicap = 4}), (Odds{4, -7}));
  EXPECT_EQ(odds_of({.rules = rules_named("chinese"), .komi = 0.5, .handicap = 4}), (Odds{4, -3}));
  EXPECT_EQ(odds_of({.rules = rules_named("japanese"), .komi = 0.5, .handicap = 4}), (Odds{4, -3}));
}

TEST(RatedGame, AResignationCountsOnceTheGameHasBegunAndNotAfterAChangeOfOpponent) {
  const auto result_of = [](Game game) {
    EXPECT_TRUE(game.apply(Resigned{Colour::Black}));
    return rated_game(game).transform([](const RatedGame& rated) { return rated.result; });
  };
  Game game = game_of({.seats = {.white = {"kyu-20"}}});
  play(game, "E5");
  game.change_bot("medium");
  EXPECT_EQ(result_of(game), std::nullopt);
  play(game, "C3 G7 C7 G3 B5 H5 E7 E3 D2");
  EXPECT_EQ(rated_game(game), std::nullopt);
  EXPECT_EQ(result_of(game), Lost);
  game.change_bot("easy");
  EXPECT_EQ(result_of(game), LostWithHelp);
}

}  // namespace
}  // namespace ponnuki::testing
