#include "campaign/match_me.h"

#include <algorithm>

namespace ponnuki {
namespace {

// This many equal results in a row double the step. Between equals, that happens one time in four.
constexpr int kRunThatDoubles = 3;

std::optional<int> opposing_rung(const Setup& setup) {
  const auto solo = solo_colour(setup.seats);
  return solo ? rung_of(setup.seats[opponent(*solo)].bot) : std::nullopt;
}

MatchResult result_for_person(const Game& game) {
  const std::optional<Colour> winner = game.state().result()->winner;
  if (!winner) return MatchResult::Drawn;
  if (!game.record().setup.is_person(*winner)) return MatchResult::Lost;
  return game.record().help.empty() ? MatchResult::Won : MatchResult::WonWithHelp;
}

}  // namespace

std::string rung_bot(int rung) {
  return "rung-" + std::to_string(rung);
}

std::optional<int> rung_of(std::string_view bot) {
  for (int rung = 1; rung <= kTopRung; ++rung) {
    if (bot == rung_bot(rung)) return rung;
  }
  return std::nullopt;
}

MatchTerms match_terms(const Setup& setup) {
  if (!opposing_rung(setup) || setup.rules.is_capture_go()) return MatchTerms::OtherOpponent;
  if (setup.is_from_position()) return MatchTerms::FromPosition;
  if (setup.handicap != 0) return MatchTerms::Handicap;
  if (setup.clocks.black != setup.clocks.white) return MatchTerms::UnequalClocks;
  return setup.komi == setup.rules.usual_komi() ? MatchTerms::Counts : MatchTerms::Komi;
}

std::optional<MatchedGame> matched_game(const Game& game) {
  const Setup& setup = game.record().setup;
  if (game.state().phase() != Phase::Over || match_terms(setup) != MatchTerms::Counts) return std::nullopt;
  const Result result = *game.state().result();
  if (result.finish == Finish::Time && setup.is_person(*result.winner)) return std::nullopt;
  return MatchedGame{*opposing_rung(setup), result_for_person(game)};
}

Setup rematch(Setup setup, Colour drawn, int rung) {
  const auto solo = solo_colour(setup.seats);
  if (!solo) return setup;
  const Seat other = opposing_rung(setup) ? Seat{rung_bot(rung)} : setup.seats[opponent(*solo)];
  setup.seats = seats_for(setup.colours_drawn ? drawn : *solo, other);
  return setup;
}

int next_rung(std::span<const MatchedGame> games) {
  int rung = games.empty() ? kStartingRung : std::clamp(games.front().rung, 1, kTopRung);
  bool is_unbeaten = true;
  int run = 0;
  std::optional<MatchResult> previous;
  for (const MatchedGame& game : games) {
    is_unbeaten = is_unbeaten && game.result != MatchResult::Lost;
    run = game.result == previous ? run + 1 : 1;
    previous = game.result;
    const int step = is_unbeaten || run >= kRunThatDoubles ? 2 : 1;
    const int played = std::clamp(game.rung, 1, kTopRung);
    if (game.result == MatchResult::Won) rung = std::clamp(played + step, rung, kTopRung);
    if (game.result == MatchResult::Lost) rung = std::clamp(played - step, 1, rung);
  }
  return rung;
}

}  // namespace ponnuki
