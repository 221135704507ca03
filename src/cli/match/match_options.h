#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "rules/position.h"
#include "search/budget.h"

namespace ponnuki {

struct MatchOptions {
  // Each plays the next.
  std::vector<std::string> players;
  int games = 20;
  // The two hypotheses of a sequential test, in Elo, if it is to end the match before `games`.
  std::optional<std::pair<double, double>> sprt;
  int size = 9;
  Rules rules;
  // By default that of an even game under the rules.
  std::optional<double> komi;
  int handicap = 0;
  // The first moves of every game, as vertices.
  std::vector<std::string> opening;
  // "black" or "white" keeps the first player of each match to one colour.
  std::string first_plays;
  int parallel = 1;
  std::uint64_t seed = 1;
  Budget budget;
  std::string network_file;
  // Where each game is written as SGF, if anywhere.
  std::string sgf_folder;
};

}  // namespace ponnuki
