#include "placing.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <iostream>
#include <map>

#include "campaign/match_me.h"
#include "campaign/rank_belief.h"
#include "campaign/rating.h"
#include "cli/parallel_jobs.h"
#include "rules/rank.h"
#include "yardstick.h"

namespace ponnuki {
namespace {

struct Entrant {
  std::string name;
  // Where the search for its rank starts.
  int guess = 0;
  // A slow bot plays fewer games.
  int slowness = 1;
};

// A bot beyond either end of the ranks needs opponents there, so each comes after its neighbour on the way
// out. Hard has the playouts that Chromium gives it on a fast device, and on one four times as slow.
std::vector<Entrant> entrants(int size) {
  const int playouts = 1'600'000 / (size * size);
  return {{"rung-4", kyu(10)},
          {"level-7", kyu(8)},
          {"level-8", kyu(7)},
          {"rung-5", kyu(7)},
          {"level-9", kyu(6)},
          {"level-10", kyu(5)},
          {"rung-6", kyu(3)},
          {"rung-7", dan(1)},
          {"rung-8", dan(3)},
          {"rung-9", dan(5)},
          {"rung-10", dan(7), 2},
          {"expert", dan(9), 4},
          {"medium", kyu(24)},
          {"level-5", kyu(28)},
          {"level-6", kyu(30)},
          {"rung-3", kyu(32)},
          {"level-4", kyu(34)},
          {"rung-2", kyu(36)},
          {"easy", kyu(38)},
          {"rung-1", kyu(42)},
          {"novice", kyu(45)},
          {std::format("hard@{}", playouts / 4), kyu(size - 6), 4},
          {std::format("hard@{}", playouts), kyu(size - 9), 6}};
}

}  // namespace

void place_other_bots(const Arena& arena, int size, int games) {
  constexpr double kGuessDeviation = 10;
  const double slope = scale_of(Size::square(size)).log_odds_per_rank;
  std::map<std::string, double> known;
  for (int rank = 0; rank <= kTopRank; ++rank) known[rank_bot(rank)] = rank;
  for (const Entrant& entrant : entrants(size)) {
    RankBelief belief(entrant.guess, kGuessDeviation);
    int played = 0;
    for (; played < games / entrant.slowness; played += 2) {
      const auto [opponent, rank] = *std::ranges::min_element(
          known, {}, [&](const auto& other) { return std::abs(other.second - belief.mean()); });
      // One game with each colour.
      for (const Outcome& outcome :
           run_jobs<Outcome>(entrant.name, 2, arena.threads(), [&](int game, int thread) {
             return arena.play_game({entrant.name, opponent, size}, played + game, thread);
           }))
        belief.observe(rank, slope, outcome.first_won() ? kAnyWin : -kAnyWin);
    }
    if ((belief.mean() < 0 || belief.mean() > kTopRank) && !entrant.name.starts_with("hard"))
      known[entrant.name] = belief.mean();
    std::cout << std::format("{0}x{0} {1:<11} {2:5.1f} ±{3:.1f} in {4} games\n", size, entrant.name,
                             belief.mean(), (belief.quantile(0.975) - belief.quantile(0.025)) / 2, played)
              << std::flush;
  }
}

void place_newcomers(const Arena& arena, int size, int games) {
  constexpr std::array kRanks{kyu(27), kyu(22), kyu(18), kyu(15), kyu(12),
                              kyu(9),  kyu(6),  kyu(3),  dan(1),  dan(2)};
  constexpr int kPlacingGames = 8;
  struct Run {
    double error = 0;
    int later_wins = 0;
  };
  const auto runs = run_jobs<Run>("Placing", kRanks.size(), arena.threads(), [&](int number, int thread) {
    const int rank = kRanks[number];
    const std::string newcomer = size == 19 && rank >= kyu(kWeakestYardstickKyu)
                                     ? std::format("rated:{}", kFirstDan - rank)
                                     : rank_bot(rank);
    Run run;
    std::vector<RatedGame> history;
    for (int game = 0; game < games; ++game) {
      const Setup setup{.size = Size::square(size), .seats = {.white = {"any"}}, .pairing = Pairing::Matched};
      const std::string bot = paired(setup, rate(history, 0).matching_rank).seats.white.bot;
      const Outcome outcome = arena.play_game({newcomer, bot, size}, game, thread);
      const bool won = outcome.first_won();
      history.push_back({.size = setup.size,
                         .bot = bot,
                         .result = won ? RatedResult::Won : RatedResult::Lost,
                         .margin = std::abs(outcome.margin),
                         .was_resigned = outcome.first_offered.has_value()});
      if (game + 1 == kPlacingGames) run.error = rate(history, 0).rank - rank;
      if (game >= kPlacingGames && won) ++run.later_wins;
    }
    return run;
  });
  int later_wins = 0;
  for (std::size_t number = 0; number < runs.size(); ++number) {
    later_wins += runs[number].later_wins;
    std::cout << std::format(
        "{0}x{0} {1:<6} placed {2:+.1f} ranks off after {3} games, then won {4} of {5}\n", size,
        rank_bot(kRanks[number]), runs[number].error, kPlacingGames, runs[number].later_wins,
        games - kPlacingGames);
  }
  std::cout << std::format(
      "{} of {} within 3 ranks; they then won {} of {}\n",
      std::ranges::count_if(runs, [](const Run& run) { return std::abs(run.error) <= 3; }), runs.size(),
      later_wins, runs.size() * (games - kPlacingGames));
}

}  // namespace ponnuki
