#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace ponnuki {

// The bots rung-1 to rung-kTopRung.
inline constexpr int kTopRung = 13;
inline constexpr int kStartingRung = 2;

std::string rung_bot(int rung);
// Nothing for a bot that is not on the ladder.
std::optional<int> rung_of(std::string_view bot);

enum class MatchResult { Won, WonWithHelp, Drawn, Lost };

struct MatchedGame {
  int rung = kStartingRung;
  MatchResult result = MatchResult::Drawn;
};

// The opponent for the next game, given the games on one board size, oldest first.
// A staircase: up after a win and down after a loss settles where the player wins half of their games.
// Steps are doubled while the player is plainly in the wrong place: until their first loss, and from the
// third equal result in a row. A draw, or a win with help, says too little to move them.
int next_rung(std::span<const MatchedGame> games);

}  // namespace ponnuki
