#include "campaign/match_me.h"

#include <algorithm>
#include <cmath>

#include "campaign/rating.h"
#include "rules/rank.h"

namespace ponnuki {
namespace {

// Players expect the usual komi with their stones, so it changes only to mend a gap of this many ranks.
constexpr double kGapForKomi = 1;
// A komi of more than this share of the board would decide the game by itself.
constexpr double kMostKomiShare = 0.25;

std::string bot_nearest(double rank, Size size) {
  std::string nearest = rank_bot(std::clamp(static_cast<int>(std::lround(rank)), 0, kTopRank));
  const auto gap = [&](const std::string& bot) { return std::abs(strength_of(bot, size)->rank - rank); };
  for (int number = 1; number <= kTopRung; ++number) {
    const std::string rung = "rung-" + std::to_string(number);
    const double rungs_rank = strength_of(rung, size)->rank;
    if ((rungs_rank < 0 || rungs_rank > kTopRank) && gap(rung) < gap(nearest)) nearest = rung;
  }
  return nearest;
}

Setup matched(Setup setup, Colour person, double rank) {
  const double head_start = sign_of(person) * black_advantage(odds_of(setup), setup.size);
  setup.seats = seats_for(person, {bot_nearest(rank + head_start, setup.size)});
  return setup;
}

Setup evened(Setup setup, Colour person, double rank) {
  const Seat bot = setup.seats[opponent(person)];
  const double bots_lead = strength_of(bot.bot, setup.size)->rank - rank;
  setup.seats = seats_for(bots_lead > 0 ? Colour::Black : Colour::White, bot);
  setup.colours_drawn = false;
  const auto shortfall = [&](const Setup& tried) {
    return std::abs(bots_lead) - black_advantage(odds_of(tried), tried.size);
  };
  setup.handicap = 0;
  setup.komi = setup.rules.usual_komi();
  // A handicap of one is only the first move, without komi.
  Setup tried = setup;
  for (int stones = 1; stones <= max_handicap(setup.size, false); ++stones) {
    tried.handicap = stones > 1 ? stones : 0;
    tried.komi = setup.rules.usual_komi(stones);
    if (std::abs(shortfall(tried)) < std::abs(shortfall(setup))) setup = tried;
  }
  if (std::abs(shortfall(setup)) >= kGapForKomi) {
    const double most = setup.size.area() * kMostKomiShare;
    setup.komi -=
        std::round(std::clamp(shortfall(setup) * scale_of(setup.size).points_per_rank, -most, most));
  }
  return setup;
}

}  // namespace

Setup paired(Setup setup, double rank) {
  const auto person = solo_colour(setup.seats);
  if (!person) return setup;
  if (setup.pairing == Pairing::Matched) return matched(std::move(setup), *person, rank);
  if (setup.pairing == Pairing::Evened && rating_terms(setup) == RatingTerms::Counts)
    return evened(std::move(setup), *person, rank);
  return setup;
}

Setup rematch(Setup setup, Colour drawn, double rank) {
  const auto person = solo_colour(setup.seats);
  if (!person) return setup;
  const Seat bot = setup.seats[opponent(*person)];
  // Older records do not say how they were paired, but only Match me chose a rung.
  if (bot.bot.starts_with("rung-")) setup.pairing = Pairing::Matched;
  setup.seats = seats_for(setup.colours_drawn ? drawn : *person, bot);
  return paired(std::move(setup), rank);
}

}  // namespace ponnuki
