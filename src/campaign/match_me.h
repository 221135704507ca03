#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "game/game.h"

namespace ponnuki {

// The bots rung-1 to rung-kTopRung.
inline constexpr int kTopRung = 13;
// One above the bottom, so that a first loss can still lead to an easier game.
inline constexpr int kStartingRung = 2;

std::string rung_bot(int rung);
// Nothing for a bot that is not on the ladder.
std::optional<int> rung_of(std::string_view bot);

enum class MatchResult { Won, WonWithHelp, Drawn, Lost };

struct MatchedGame {
  int rung = kStartingRung;
  MatchResult result = MatchResult::Drawn;
};

// Whether a game counts for the ladder, or else the first reason why not. The rungs were measured in even
// games, so only those say where a player stands.
enum class MatchTerms { Counts, OtherOpponent, Handicap, Komi, FromPosition, UnequalClocks };

MatchTerms match_terms(const Setup& setup);

// Nothing unless the game is over, and counts. A bot that runs out of time has only met a slow device.
std::optional<MatchedGame> matched_game(const Game& game);

// The set-up of "Play again". `drawn` is the person's colour if it is left to chance, and `rung` the opponent
// if the ladder chooses that.
Setup rematch(Setup setup, Colour drawn, int rung);

// The opponent for the next game, given the games on one board size, oldest first.
// A staircase: up after a win and down after a loss settles where the player wins half of their games.
// Steps are doubled while the player is plainly in the wrong place: until their first loss, and from the
// third equal result in a row. A draw, or a win with help, says too little to move them.
// A game may be finished long after it was begun, so a win never lowers the rung, and a loss never raises it.
int next_rung(std::span<const MatchedGame> games);

}  // namespace ponnuki
