// Compares search parameters in far less time than a match takes. Each set chooses a move in the same 9x9
// positions, and where it differs from the plain search, the referee says what each move is worth.
//
// Usage: search_tuning GAMES [CHANGES...]
// Each of CHANGES is Master's search with other values, as in cpuct=1.2,value_bias=0.

#include <cmath>
#include <format>
#include <iostream>
#include <map>
#include <ranges>

#include "cli/network_loader.h"
#include "cli/parallel_jobs.h"
#include "rules/random.h"
#include "search/guided_search.h"

namespace ponnuki {
namespace {

constexpr int kVisits = 200;
constexpr int kGameVisits = 24;
constexpr int kRefereeVisits = 100;
// A position is used if neither side's chance of winning is below the first, and a game ends at the second.
constexpr float kOpenGame = 0.12F;
constexpr float kDecidedGame = 0.03F;

SearchParameters changed(const std::string& changes) {
  static const std::map<std::string, float SearchParameters::*> by_name{
      {"cpuct", &SearchParameters::cpuct},
      {"fpu_reduction", &SearchParameters::fpu_reduction},
      {"root_fpu_reduction", &SearchParameters::root_fpu_reduction},
      {"policy_temperature", &SearchParameters::policy_temperature},
      {"own_weight", &SearchParameters::own_weight},
      {"child_weight_power", &SearchParameters::child_weight_power},
      {"value_bias", &SearchParameters::value_bias},
      {"parent_share", &SearchParameters::parent_share},
      {"prior_weight", &SearchParameters::prior_weight},
      {"most_root_share", &SearchParameters::most_root_share},
      {"prior_bonus", &SearchParameters::prior_bonus},
      {"rival_visit_share", &SearchParameters::rival_visit_share}};
  SearchParameters parameters = kPlayingSearch;
  for (const auto part : std::views::split(changes, ',')) {
    const std::string change(part.begin(), part.end());
    const std::size_t equals = change.find('=');
    parameters.*by_name.at(change.substr(0, equals)) = std::stof(change.substr(equals + 1));
  }
  return parameters;
}

// About half the open positions of a quick game that starts with two random stones.
std::vector<Position> open_positions(int number, Evaluator& network) {
  Random random(number);
  Position position(Size::square(9));
  while (position.move_count() < 2) {
    const Move move{position.to_move(), Point::at(2 + random.below(5), 2 + random.below(5))};
    if (position.is_legal(move)) position.play(move).value();
  }
  std::vector<Position> open;
  GuidedSearch search({&network}, number);
  for (;;) {
    const Candidate best = search.analyse(position, {.budget = {.visits = kGameVisits}}).candidates.front();
    const float trailing = std::min(best.win, 1 - best.win);
    if (best.point.is_pass() || trailing < kDecidedGame) return open;
    if (trailing > kOpenGame && random.percent(50)) open.push_back(position);
    position = position.after(best.point);
  }
}

// For each set, the chance of winning that its move gains over the plain search's.
std::vector<double> gains_in(const Position& position, std::span<const SearchParameters> sets,
                             Evaluator& network, Evaluator& referee) {
  const auto choice = [&](const SearchParameters& parameters) {
    return GuidedSearch({&network}, 1, {}, parameters)
        .analyse(position, {.budget = {.visits = kVisits}, .stop_when_decided = true})
        .candidates.front()
        .point;
  };
  const auto worth = [&](Point point) {
    return 1 - GuidedSearch({&referee}, 2)
                   .analyse(position.after(point), {.budget = {.visits = kRefereeVisits}})
                   .win;
  };
  const Point plain = choice(kPlainSearch);
  std::vector<double> gains;
  for (const SearchParameters& parameters : sets) {
    const Point point = choice(parameters);
    gains.push_back(point == plain ? 0 : worth(point) - worth(plain));
  }
  return gains;
}

void run(int games, std::vector<std::string> changes) {
  changes.insert(changes.begin(), "");
  std::vector<SearchParameters> sets;
  std::ranges::transform(changes, std::back_inserter(sets), changed);
  const auto threads = static_cast<int>(std::thread::hardware_concurrency());
  // The sets search much the same positions, so the caches answer most of what all but the first ask.
  NetworkLoader small(PONNUKI_NETWORK_FILE, threads);
  NetworkLoader large(PONNUKI_REFEREE_FILE, threads);
  const auto networks = small.evaluators().value();
  const auto referees = large.evaluators().value();
  const auto by_game =
      run_jobs<std::vector<std::vector<double>>>("Searching", games, threads, [&](int game, int thread) {
        std::vector<std::vector<double>> gains;
        for (const Position& position : open_positions(game, *networks[thread]))
          gains.push_back(gains_in(position, sets, *networks[thread], *referees[thread]));
        return gains;
      });

  std::cout << "Chance of winning gained over the plain search, in thousandths a move:\n";
  for (std::size_t set = 0; set < sets.size(); ++set) {
    double count = 0;
    double sum = 0;
    double squares = 0;
    for (const std::vector<double>& gains : by_game | std::views::join) {
      count += 1;
      sum += gains[set];
      squares += gains[set] * gains[set];
    }
    std::cout << std::format("{:+6.2f} ±{:.2f}  Master {}\n", 1000 * sum / count,
                             1000 * std::sqrt(squares) / count, changes[set]);
  }
}

}  // namespace
}  // namespace ponnuki

int main(int argc, char** argv) {
  ponnuki::run(argc > 1 ? std::stoi(argv[1]) : 250, {argv + std::min(argc, 2), argv + argc});
}
