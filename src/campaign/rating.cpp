#include "campaign/rating.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "campaign/rank_belief.h"
#include "rules/rank.h"

namespace ponnuki {
namespace {

// All by judgement, and checked by the placement trial in docs/ranks.md.

// A newcomer may be anyone, but is more often a learner than a dan player.
constexpr double kNewcomersRank = kyu(22);
constexpr double kNewcomersDeviation = 13;
// How far a rank wanders, as a variance. With these the rank keeps up with a learner, and a year away widens
// it by about three ranks.
constexpr double kVariancePerGame = 0.2;
constexpr double kVariancePerDay = 0.025;
constexpr double kMostDays = 1000;
// A win by more than this, in log odds, is a clear one, as is a resignation. Three in five games between
// equals are clear. No margin counts for more, so there is nothing to gain by running up the score.
constexpr double kClearLead = 0.85;
// The likely range leaves out this chance at each end.
constexpr double kLowQuantile = 0.05;
// While the likely range is wider than this many ranks, no single rank is claimed.
constexpr double kProvisionalWidth = 12;
// On a narrower board, the usual komi is far from fair.
constexpr int kLeastSide = 7;

bool is_too_small(Size size) {
  return std::min(size.width, size.height) < kLeastSide;
}

RatedResult result_for(Colour person, const Game& game) {
  const bool had_help = !game.record().help.empty();
  const std::optional<Colour> winner = game.state().result()->winner;
  if (!winner) return RatedResult::Drawn;
  if (winner == person) return had_help ? RatedResult::WonWithHelp : RatedResult::Won;
  return had_help ? RatedResult::LostWithHelp : RatedResult::Lost;
}

Performance winners_performance(const RatedGame& game) {
  if (game.was_resigned) return {.least = kClearLead};
  if (!game.margin) return kAnyWin;
  const BoardScale scale = scale_of(game.size);
  const bool is_clear = *game.margin / scale.points_per_rank * scale.log_odds_per_rank > kClearLead;
  return is_clear ? Performance{.least = kClearLead} : Performance{0, kClearLead};
}

bool is_provisional(const RankBelief& belief) {
  return belief.quantile(1 - kLowQuantile) - belief.quantile(kLowQuantile) > kProvisionalWidth;
}

void observe(RankBelief& belief, const RatedGame& game, Strength bot) {
  const double slope = scale_of(game.size).log_odds_per_rank;
  // Glicko's g: a game tells less when the opponent's own rank is in doubt. The error is two deviations.
  const double doubt = slope * bot.error / 2 / std::numbers::pi;
  const bool is_draw = game.result == RatedResult::Drawn;
  const bool won = game.result == RatedResult::Won;
  const Performance performance = is_draw ? Performance{-kClearLead / 2, kClearLead / 2}
                                  : won   ? winners_performance(game)
                                          : -winners_performance(game);
  RankBelief after = belief;
  after.observe(bot.rank - sign_of(game.colour) * black_advantage(game.odds, game.size),
                slope / std::sqrt(1 + 3 * doubt * doubt), performance);
  // A narrow win over a weaker bot would lower the rank, and a narrow loss to a stronger one raise it. Once a
  // player has a rank, that would only seem unjust.
  if (is_draw || is_provisional(belief) || (after.mean() > belief.mean()) == won) belief = after;
}

double variance_between(std::optional<double> earlier, std::optional<double> later) {
  return earlier && later ? kVariancePerDay * std::clamp(*later - *earlier, 0.0, kMostDays) : 0;
}

}  // namespace

RatingTerms rating_terms(const Setup& setup) {
  const auto person = solo_colour(setup.seats);
  if (!person || setup.rules.is_capture_go() || !strength_of(setup.seats[opponent(*person)].bot, setup.size))
    return RatingTerms::OtherOpponent;
  if (setup.is_from_position() || setup.first != Colour::Black) return RatingTerms::FromPosition;
  return is_too_small(setup.size) ? RatingTerms::SmallBoard : RatingTerms::Counts;
}

Odds odds_of(const Setup& setup) {
  // Stones were measured under area scoring, where each is also a point.
  const int points_for_stones = setup.rules.scoring == Scoring::Territory
                                    ? std::max(0, setup.handicap - 1)
                                    : setup.rules.compensation_for(setup.handicap);
  return {setup.handicap, setup.komi + points_for_stones - setup.rules.usual_komi()};
}

std::optional<RatedGame> rated_game(const Game& game) {
  const Setup& setup = game.record().setup;
  if (game.state().phase() != Phase::Over || rating_terms(setup) != RatingTerms::Counts) return std::nullopt;
  const Colour person = *solo_colour(setup.seats);
  const Result result = *game.state().result();
  // A bot that runs out of time has only met a slow device.
  if (result.finish == Finish::NoResult || (result.finish == Finish::Time && result.winner == person))
    return std::nullopt;
  if (!result.winner && !game.record().help.empty()) return std::nullopt;
  // Whoever stops in the first moves has changed their mind, not lost.
  const bool has_barely_begun =
      game.state().position().move_count() < std::min(setup.size.width, setup.size.height);
  if (has_barely_begun && result.finish != Finish::Count) return std::nullopt;
  return RatedGame{setup.size,
                   setup.seats[opponent(person)].bot,
                   person,
                   odds_of(setup),
                   result_for(person, game),
                   result.finish == Finish::Count ? std::optional(result.margin) : std::nullopt,
                   result.finish == Finish::Resignation};
}

Rating rate(std::span<const RatedGame> games, double today) {
  Rating rating;
  RankBelief belief(kNewcomersRank, kNewcomersDeviation);
  RankBelief for_matching = belief;
  std::optional<double> last_day;
  for (std::size_t index = 0; index < games.size(); ++index) {
    const RatedGame& game = games[index];
    // A later release may have stored a game against a bot that this one lacks.
    const auto bot = strength_of(game.bot, game.size);
    if (!bot || is_too_small(game.size) || game.result == RatedResult::WonWithHelp) continue;
    if (game.result == RatedResult::LostWithHelp) {
      for_matching.widen(kVariancePerGame);
      observe(for_matching, game, *bot);
      continue;
    }
    belief.widen(kVariancePerGame + variance_between(last_day, game.day));
    observe(belief, game, *bot);
    for_matching = belief;
    last_day = game.day;
    rating.steps.push_back({index, belief.mean()});
  }
  rating.rank = belief.mean();
  rating.matching_rank = for_matching.mean();
  belief.widen(variance_between(last_day, today));
  rating.low = belief.quantile(kLowQuantile);
  rating.high = belief.quantile(1 - kLowQuantile);
  rating.is_provisional = is_provisional(belief);
  return rating;
}

}  // namespace ponnuki
