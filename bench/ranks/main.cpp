// The trials behind docs/opponents.md and docs/ranks.md. The same seed gives the same games.
//
// Usage: rank_trials SEED [TRIAL [ARGUMENT...]]
// Without a trial, it repeats the whole calibration. The trials are:
//   yardstick GAMES, stones GAMES, tricks SIZE GAMES, board SIZE GAMES, others SIZE GAMES,
//   newcomers SIZE GAMES, habits FILE, likeness FILE, match SIZE GAMES FIRST SECOND [HANDICAP]

#include <format>
#include <functional>
#include <iostream>
#include <map>

#include "amateurs.h"
#include "placing.h"
#include "rules/rank.h"
#include "scale.h"
#include "tricks.h"

namespace ponnuki {
namespace {

using Words = std::vector<std::string>;

void try_tricks(const Arena& arena, int size, int games) {
  constexpr int kGap = 10;
  for (const int rank : {kyu(28), kyu(12)}) {
    arena.play_match({rank_bot(rank), rank_bot(rank + kGap), size}, games);
    for (const std::string_view trick : kTricks)
      arena.play_match({std::format("{}+{}", rank_bot(rank), trick), rank_bot(rank + kGap), size}, games);
  }
}

void run_trial(const Arena& arena, const Words& words) {
  const auto number = [&](std::size_t place) { return std::stoi(words.at(place)); };
  const std::map<std::string, std::function<void()>> trials{
      {"yardstick", [&] { against_yardstick(arena, number(1)); }},
      {"stones", [&] { below_yardstick(arena, number(1)); }},
      {"tricks", [&] { try_tricks(arena, number(1), number(2)); }},
      {"board", [&] { measure_board(arena, number(1), number(2)); }},
      {"others", [&] { place_other_bots(arena, number(1), number(2)); }},
      {"newcomers", [&] { place_newcomers(arena, number(1), number(2)); }},
      {"habits", [&] { fit_habits(arena, words.at(1)); }},
      {"likeness", [&] { compare_with_people(arena, words.at(1)); }},
      {"match", [&] {
         arena.play_match({words.at(3), words.at(4), number(1), words.size() > 5 ? number(5) : 0}, number(2));
       }}};
  trials.at(words.at(0))();
}

void calibrate(const Arena& arena) {
  const std::vector<Words> trials{{"yardstick", "40"},    {"stones", "40"},      {"board", "9", "100"},
                                  {"board", "13", "40"},  {"board", "19", "30"}, {"others", "9", "48"},
                                  {"others", "13", "24"}, {"others", "19", "20"}};
  for (const Words& trial : trials) run_trial(arena, trial);
}

}  // namespace
}  // namespace ponnuki

int main(int argc, char** argv) {
  const ponnuki::Words words(argv + 1, argv + argc);
  try {
    const ponnuki::Arena arena(std::stoull(words.at(0)));
    if (words.size() == 1)
      ponnuki::calibrate(arena);
    else
      ponnuki::run_trial(arena, {words.begin() + 1, words.end()});
  } catch (const std::logic_error&) {
    std::cerr << "Usage: rank_trials SEED [TRIAL [ARGUMENT...]]. bench/ranks/main.cpp lists the trials.\n";
    return 1;
  }
}
