// Ranks and fair games, as web/src/platform/engine/rank-calls.ts declares them.

#include <algorithm>
#include <cmath>
#include <ranges>

#include "binding.h"
#include "campaign/match_me.h"
#include "campaign/rating.h"
#include "game/record_json.h"
#include "rules/rank.h"
#include "wire/rules_json.h"

namespace ponnuki {
namespace {

constexpr auto kRatedResultNames =
    std::to_array<std::string_view>({"won", "wonWithHelp", "drawn", "lost", "lostWithHelp"});
constexpr auto kRatingTermsNames =
    std::to_array<std::string_view>({"counts", "otherOpponent", "fromPosition", "smallBoard"});
// Five times what the page keeps, which leaves a later release room to keep more.
constexpr int kMostRatedGames = 10'000;
constexpr double kMostPoints = 100'000;
constexpr double kMostRank = 100;

// From a time in JavaScript's milliseconds.
double read_day(const JsonReader& in) {
  constexpr double kLatest = 8.64e15;
  constexpr double kMillisecondsPerDay = 86'400'000;
  return in.number(0, kLatest) / kMillisecondsPerDay;
}

RatedGame read_rated_game(const JsonReader& in) {
  return {read_size(in),
          in["bot"].text(kMaxNameBytes),
          read_colour(in["colour"]),
          {in["handicap"].integer(0, kMaxArea), in["extraKomi"].number(-kMostPoints, kMostPoints)},
          in["result"].choice<RatedResult>(kRatedResultNames),
          in["margin"].is_present() ? std::optional(in["margin"].number(0, kMostPoints)) : std::nullopt,
          in["wasResigned"].flag(),
          in["ended"].is_present() ? std::optional(read_day(in["ended"])) : std::nullopt};
}

// No rank beyond the ranked bots' has been measured against anything but our own, so none is named.
Json rank_json(double exact) {
  const int rank = static_cast<int>(std::lround(exact));
  if (rank < 0) return {{"grade", "belowKyu"}, {"number", kFirstDan}};
  if (rank < kFirstDan) return {{"grade", "kyu"}, {"number", kFirstDan - rank}};
  return {{"grade", rank > kTopRank ? "aboveDan" : "dan"},
          {"number", std::min(rank, kTopRank) - kFirstDan + 1}};
}

Json rate_player(const JsonReader& in) {
  std::vector<RatedGame> games;
  std::ranges::transform(in["games"].items(kMostRatedGames), std::back_inserter(games), read_rated_game);
  const Rating rating = rate(games, read_day(in["now"]));
  return {{"rank", rank_json(rating.rank)},
          {"low", rank_json(rating.low)},
          {"high", rank_json(rating.high)},
          {"isProvisional", rating.is_provisional},
          {"matchingRank", rating.matching_rank},
          {"steps", array_json(rating.steps, [](const Rating::Step& step) -> Json {
             return {{"game", step.game}, {"height", step.rank_after}, {"rank", rank_json(step.rank_after)}};
           })}};
}

Json rated_result(const JsonReader& in) {
  const auto game = read_game(in["record"].json());
  return optional_json(game ? rated_game(*game) : std::nullopt, [](const RatedGame& rated) -> Json {
    return {{"width", rated.size.width},
            {"height", rated.size.height},
            {"bot", rated.bot},
            {"colour", colour_json(rated.colour)},
            {"handicap", rated.odds.handicap},
            {"extraKomi", rated.odds.extra_komi},
            {"result", choice_json(rated.result, kRatedResultNames)},
            {"margin", optional_json(rated.margin, std::identity())},
            {"wasResigned", rated.was_resigned}};
  });
}

Json terms_of_setup(const JsonReader& in) {
  return choice_json(rating_terms(read_setup(in)), kRatingTermsNames);
}

Json bot_rank(const JsonReader& in) {
  const std::string bot = in["bot"].text(kMaxNameBytes);
  return optional_json(strength_of(bot, read_size(in)), [&](Strength strength) -> Json {
    const double reach = thinks_by_time(bot) ? strength.error : 0;
    return {{"low", rank_json(strength.rank - reach)}, {"high", rank_json(strength.rank + reach)}};
  });
}

Json ranked_bots(const JsonReader& /*in*/) {
  return array_json(std::views::iota(0, kTopRank + 1),
                    [](int rank) -> Json { return {{"bot", rank_bot(rank)}, {"rank", rank_json(rank)}}; });
}

double read_rank(const JsonReader& in) {
  return in["rank"].number(-kMostRank, kMostRank);
}

Json paired_setup(const JsonReader& in) {
  return setup_json(paired(read_setup(in["setup"]), read_rank(in)));
}

Json rematch_setup(const JsonReader& in) {
  return setup_json(rematch(read_setup(in["setup"]), read_colour(in["drawn"]), read_rank(in)));
}

[[gnu::constructor]] void expose_rank_calls() {
  expose("ratePlayer", rate_player);
  expose("ratedResult", rated_result);
  expose("ratingTerms", terms_of_setup);
  expose("botRank", bot_rank);
  expose("rankedBots", ranked_bots);
  expose("pairedSetup", paired_setup);
  expose("rematch", rematch_setup);
}

}  // namespace
}  // namespace ponnuki
