#include "arena.h"

#include <cmath>
#include <format>
#include <iostream>

#include "bots/rank_bot.h"
#include "cli/match/elo.h"
#include "cli/match/match_game.h"
#include "cli/parallel_jobs.h"
#include "cli/system.h"
#include "tricks.h"
#include "yardstick.h"

namespace ponnuki {
namespace {

// A player that is only a function.
class Mover : public Contestant {
 public:
  explicit Mover(std::function<Decision(const Position&)> decide) : decide_(std::move(decide)) {}

  std::expected<Decision, std::string> reply(const Position& position) override { return decide_(position); }

 private:
  std::function<Decision(const Position&)> decide_;
};

int cores() {
  return static_cast<int>(std::thread::hardware_concurrency());
}

// So that no two matches share their openings and blind spots.
std::uint64_t seed_of(const Fixture& fixture, std::uint64_t seed) {
  for (const char letter :
       std::format("{} {} {} {}", fixture.first, fixture.second, fixture.handicap, fixture.komi))
    seed = scramble(seed + letter);
  return seed;
}

double local_share(const std::vector<Move>& moves) {
  double local = 0;
  for (std::size_t at = 1; at < moves.size(); ++at)
    local += !moves[at].point.is_pass() && distance(moves[at].point, moves[at - 1].point) <= 2 ? 1 : 0;
  return local / static_cast<double>(moves.size());
}

double percent_of_elo(double elo) {
  return 100 / (1 + std::pow(10, -elo / 400));
}

void print_match(const Fixture& fixture, const std::vector<Outcome>& outcomes) {
  const int games = static_cast<int>(outcomes.size());
  int wins = 0;
  int offers = 0;
  int wrong_offers = 0;
  double sum = 0;
  double squares = 0;
  double local = 0;
  for (const Outcome& outcome : outcomes) {
    wins += outcome.first_won() ? 1 : 0;
    offers += outcome.first_offered ? 1 : 0;
    wrong_offers += outcome.first_won() != (outcome.margin > 0) ? 1 : 0;
    local += outcome.local_share;
    sum += outcome.margin;
    squares += outcome.margin * outcome.margin;
  }
  const Elo elo = Elo::of_score(wins, games);
  const double mean = sum / games;
  std::cout
      << std::format(
             "{0}x{0} H{1} komi {2:<5} {3:>14} v {4:<10} {5:>3}/{6} ({7:.0f} to {8:.0f}%)  margin {9:+.0f}, "
             "deviation {10:.0f}; {11} resigned, {12} wrongly; {13:.0f}% local",
             fixture.size, fixture.handicap, fixture.komi, fixture.first, fixture.second, wins, games,
             percent_of_elo(elo.low), percent_of_elo(elo.high), mean,
             std::sqrt(squares / games - mean * mean), offers, wrong_offers, 100 * local / games)
      << '\n'
      << std::flush;
}

}  // namespace

Arena::Arena(std::uint64_t seed)
    : seed_(seed),
      small_(PONNUKI_NETWORK_FILE, cores()),
      large_(PONNUKI_REFEREE_FILE, cores()),
      networks_(small_.evaluators().value()),
      referees_(large_.evaluators().value()) {}

std::unique_ptr<Contestant> Arena::player(const std::string& name, std::uint64_t seed, int thread) const {
  const std::size_t mark = name.find_first_of(":@+");
  const std::string head = name.substr(0, mark);
  const BotResources resources{seed, steady_seconds, {networks_[thread]}};
  if (mark == std::string::npos) return make_contestant(name, resources, {});
  const std::string tail = name.substr(mark + 1);
  if (name[mark] == '+') return with_trick(tail, player(head, seed, thread), network(thread), seed);
  if (name[mark] == '@') return make_contestant(head, resources, {.visits = std::stoi(tail)});
  if (head == "haze") {
    return std::make_unique<Mover>([bot = std::make_shared<RankBot>(std::stof(tail), seed, network(thread))](
                                       const Position& position) { return bot->choose(position, {}); });
  }
  return std::make_unique<Mover>([kyu = std::stoi(tail), random = Random(seed),
                                  &large = referee(thread)](const Position& position) mutable {
    return Decision{yardstick_move(position, kyu, large, random)};
  });
}

Outcome Arena::play_game(const Fixture& fixture, int number, int thread) const {
  const MatchOptions options{.size = fixture.size,
                             .komi = fixture.komi,
                             .handicap = fixture.handicap,
                             .first_plays = fixture.is_even() ? "" : "black",
                             .seed = seed_of(fixture, seed_)};
  std::optional<Colour> offered;
  Outcome outcome;
  const auto playing_on = [&](const std::string& name, const BotResources& resources, Budget /*budget*/) {
    return std::make_unique<Mover>(
        [&, inner = std::shared_ptr(player(name, resources.seed, thread))](const Position& position) {
          const Decision decision = inner->reply(position).value();
          if (decision.offers_resignation && !offered) offered = position.to_move();
          return Decision{decision.point};
        });
  };
  const MatchGame game =
      play_match_game(options, fixture.first, fixture.second, number, network(thread), playing_on).value();
  outcome.margin = game.result.winner == game.first_played ? game.result.margin : -game.result.margin;
  outcome.first_offered = offered.transform([&](Colour colour) { return colour == game.first_played; });
  outcome.local_share = local_share(game.position.moves());
  return outcome;
}

std::vector<Outcome> Arena::play_match(const Fixture& fixture, int games) const {
  const auto outcomes = run_jobs<Outcome>(fixture.first, games, threads(), [&](int number, int thread) {
    return play_game(fixture, number, thread);
  });
  print_match(fixture, outcomes);
  return outcomes;
}

}  // namespace ponnuki
