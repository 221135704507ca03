// A person's rank, from their games against bots. docs/ranks.md explains it.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "campaign/strength.h"
#include "game/game.h"

namespace ponnuki {

// Whether a game can tell a person's rank, or else the first reason why not.
enum class RatingTerms { Counts, OtherOpponent, FromPosition, SmallBoard };

RatingTerms rating_terms(const Setup& setup);
Odds odds_of(const Setup& setup);

enum class RatedResult { Won, WonWithHelp, Drawn, Lost, LostWithHelp };

// Facts alone, so that the rank follows when the bots are measured again.
struct RatedGame {
  Size size;
  std::string bot;
  // The person's.
  Colour colour = Colour::Black;
  Odds odds;
  RatedResult result = RatedResult::Drawn;
  // The winner's lead in points, if the game was counted and that is known.
  std::optional<double> margin;
  bool was_resigned = false;
  // When it ended, in days from any fixed date. Nothing if that is not known.
  std::optional<double> day;
};

// Nothing unless the game is over, and says something of the person.
std::optional<RatedGame> rated_game(const Game& game);

struct Rating {
  double rank = 0;
  // Nine times in ten, the truth lies between these.
  double low = 0;
  double high = 0;
  // That range is still too wide for `rank` to be worth telling.
  bool is_provisional = true;
  // The rank to give a fair game at. Games with help change no rank, but losses with help lower this until
  // the next game without.
  double matching_rank = 0;

  struct Step {
    // Its place in the list of games.
    std::size_t game = 0;
    double rank_after = 0;
  };
  // One for each game that counted.
  std::vector<Step> steps;
};

// `games` are oldest first.
Rating rate(std::span<const RatedGame> games, double today);

}  // namespace ponnuki
