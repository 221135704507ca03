#include "amateurs.h"

#include <algorithm>
#include <format>
#include <fstream>
#include <iostream>
#include <numeric>
#include <ranges>
#include <regex>

#include "bots/habits.h"
#include "cli/parallel_jobs.h"
#include "logit.h"
#include "rules/rank.h"
#include "sgf/line.h"
#include "wire/json.h"
#include "yardstick.h"

namespace ponnuki {
namespace {

// A stone that a person played on 19x19.
struct PersonsMove {
  Position position;
  Point point;
  int rank = 0;
};

std::optional<int> parse_rank(const std::string& text) {
  std::smatch parts;
  if (!std::regex_search(text, parts, std::regex("^([0-9]+)([kd])"))) return std::nullopt;
  const int number = std::stoi(parts[1]);
  return std::clamp(parts[2] == "k" ? kyu(number) : dan(number), 0, kTopRank);
}

enum class Half { Fitting, Testing };

std::vector<PersonsMove> read_moves(const std::filesystem::path& games, Half half) {
  std::vector<PersonsMove> moves;
  std::ifstream file(games);
  int number = 0;
  for (std::string text; std::getline(file, text); ++number) {
    if (number % 2 != static_cast<int>(half)) continue;
    const Json game = Json::parse(text);
    const Line line(Record::read(game["sgf"].get<std::string>()).value());
    for (int n = 0; n < line.move_count() && line.size() == Size::square(19); ++n) {
      const Move move = line.move(n + 1);
      const auto rank = parse_rank(game[move.colour == Colour::Black ? "black" : "white"]);
      if (rank && !move.point.is_pass()) moves.push_back({line.position_at(n), move.point, *rank});
    }
  }
  if (moves.empty()) throw std::runtime_error(games.string() + " has no 19x19 games between ranked players");
  return moves;
}

Choice choice_of(const PersonsMove& move, Evaluator& network) {
  const Evaluation evaluation = network.evaluate({&move.position, 0, PassHistory::Hidden});
  const AmateurView view(move.position, evaluation);
  Choice choice;
  for (const Point point : move.position.legal_points(move.position.to_move())) {
    if (point == move.point) choice.chosen = choice.options.size();
    const Traits traits = view.traits(point);
    choice.options.emplace_back(traits.begin(), traits.end()).push_back(view.log_prior(point));
  }
  return choice;
}

// What one of the three did in one position.
struct Sample {
  bool is_persons = false;
  // From the last move, in steps along the lines. Nothing if there was none.
  std::optional<int> distance;
  double points_lost = 0;
};
constexpr auto kSeats = std::to_array<std::string_view>({"people", "bots", "yardstick"});
using Samples = std::array<Sample, kSeats.size()>;

// Points are lost against the best of the three moves and the referee's own favourite.
Samples sample(const PersonsMove& move, const Arena& arena, std::uint64_t seed, int thread) {
  const Position& position = move.position;
  const auto reply = [&](const std::string& name) {
    return arena.player(name, seed, thread)->reply(position)->point;
  };
  const auto lead_after = [&](Point point) {
    const Position next = position.after(point);
    return -arena.referee(thread).evaluate({&next, 0, PassHistory::Hidden}).lead;
  };
  const int yardstick = std::min(kFirstDan - move.rank, kWeakestYardstickKyu);
  const std::array points{move.point, reply(rank_bot(move.rank)), reply(std::format("rated:{}", yardstick))};
  const auto policy = arena.referee(thread).evaluate({&position, 0, PassHistory::Hidden}).policy;
  float best = lead_after(
      position.size().point_at(static_cast<int>(std::ranges::max_element(policy) - policy.begin())));
  for (const Point point : points) best = std::max(best, lead_after(point));

  const Point last = position.moves().empty() ? Point::pass() : position.moves().back().point;
  Samples samples;
  for (std::size_t seat = 0; seat < points.size(); ++seat) {
    const Point point = points[seat];
    samples[seat] = {.is_persons = point == move.point, .points_lost = best - lead_after(point)};
    if (!last.is_pass() && !point.is_pass()) samples[seat].distance = distance(point, last);
  }
  return samples;
}

void print_seat(std::string_view name, const std::vector<Sample>& samples) {
  const auto percent = [&](auto test) {
    return 100.0 * static_cast<double>(std::ranges::count_if(samples, test)) /
           static_cast<double>(samples.size());
  };
  std::vector<double> losses;
  std::ranges::transform(samples, std::back_inserter(losses), &Sample::points_lost);
  std::ranges::sort(losses);
  const auto lost = [&](std::size_t percentile) { return losses[losses.size() * percentile / 100]; };
  std::cout << std::format(
      "  {:<9} same move {:3.0f}%; within 2 steps {:.0f}%, beyond 6 {:.0f}%; points lost: mean {:.2f}, "
      "median "
      "{:.1f}, 75% {:.1f}, 90% {:.1f}, 99% {:.1f}\n",
      name, percent([](const Sample& one) { return one.is_persons; }),
      percent([](const Sample& one) { return one.distance && one.distance <= 2; }),
      percent([](const Sample& one) { return one.distance > 6; }),
      std::reduce(losses.begin(), losses.end()) / static_cast<double>(losses.size()), lost(50), lost(75),
      lost(90), lost(99));
}

}  // namespace

void fit_habits(const Arena& arena, const std::filesystem::path& games) {
  std::vector<PersonsMove> moves = read_moves(games, Half::Fitting);
  std::erase_if(moves, [](const PersonsMove& move) { return move.rank >= kFirstDan; });
  const LogitFit fit = fit_logit(
      run_jobs<Choice>("Habits", static_cast<int>(moves.size()), arena.threads(),
                       [&](int move, int thread) { return choice_of(moves[move], arena.network(thread)); }));
  std::cout << std::format("From {} moves by kyu players:\n", moves.size());
  for (std::size_t i = 0; i < fit.weights.size(); ++i) {
    std::cout << std::format("  {:+.2f} ±{:.2f} {}\n", fit.weights[i], fit.error(i),
                             i < kHabits.size() ? kHabits[i].name : "log prior");
  }
}

void compare_with_people(const Arena& arena, const std::filesystem::path& games) {
  const std::vector<PersonsMove> moves = read_moves(games, Half::Testing);
  const auto all = run_jobs<Samples>(
      "Likeness", static_cast<int>(moves.size()), arena.threads(), [&](int move, int thread) {
        return sample(moves[move], arena, scramble(arena.seed()) + move, thread);
      });
  for (const auto& [weakest, strongest] : {std::pair(0, kyu(10)), {kyu(9), kyu(1)}, {dan(1), kTopRank}}) {
    std::array<std::vector<Sample>, kSeats.size()> by_seat;
    for (const auto& [move, samples] : std::views::zip(moves, all)) {
      if (move.rank < weakest || move.rank > strongest) continue;
      for (std::size_t seat = 0; seat < kSeats.size(); ++seat) by_seat[seat].push_back(samples[seat]);
    }
    if (by_seat.front().empty()) continue;
    std::cout << std::format("{} to {}, {} moves:\n", rank_bot(weakest), rank_bot(strongest),
                             by_seat.front().size());
    for (const auto& [name, samples] : std::views::zip(kSeats, by_seat)) print_seat(name, samples);
  }
}

}  // namespace ponnuki
