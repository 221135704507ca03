#include "cli/match/match.h"

#include <format>
#include <map>
#include <mutex>
#include <thread>

#include "cli/match/elo.h"
#include "cli/match/match_game.h"
#include "cli/match/sprt.h"
#include "cli/network_loader.h"
#include "cli/progress_bar.h"
#include "cli/record_file.h"
#include "cli/terminal.h"
#include "rules/handicap.h"

namespace ponnuki {
namespace {

// From the first player's point of view.
struct Standing {
  int games = 0;
  int wins = 0;
  // Games without a result are among these.
  int draws = 0;
  int without_result = 0;
  int counted = 0;
  int unsure = 0;
  double leads = 0;

  void add(const MatchGame& game) {
    const Result& result = game.result;
    const bool has_won = result.winner == game.first_played;
    ++games;
    wins += has_won ? 1 : 0;
    draws += result.winner ? 0 : 1;
    without_result += result.finish == Finish::NoResult ? 1 : 0;
    if (result.finish != Finish::Count) return;
    ++counted;
    unsure += game.is_unsure ? 1 : 0;
    leads += has_won ? result.margin : -result.margin;
  }
  double points() const { return wins + draws / 2.0; }
  Elo elo() const { return Elo::of_score(points(), games); }
};

std::string elo_text(const Elo& elo) {
  return std::format("{:+.0f} (95%: {:+.0f} to {:+.0f})", elo.difference, elo.low, elo.high);
}

// Two neighbours in the list of players.
class Match {
 public:
  Match(const MatchOptions& options, int index)
      : options_(options),
        index_(index),
        first_(options.players[index]),
        second_(options.players[index + 1]) {
    if (options.sprt) sprt_.emplace(options.sprt->first, options.sprt->second);
  }

  std::expected<Standing, std::string> play(const std::vector<Evaluator*>& evaluators) {
    ProgressBar progress("Playing");
    std::vector<std::thread> workers;
    workers.reserve(evaluators.size());
    for (Evaluator* network : evaluators)
      workers.emplace_back([&, network] { play_games(*network, progress); });
    for (std::thread& worker : workers) worker.join();
    if (!failure_.empty()) return std::unexpected(failure_);
    return standing_;
  }

  std::string summary() const {
    std::string text =
        std::format("{} won {} of {} against {}", first_, standing_.wins, standing_.games, second_);
    if (standing_.draws > 0) text += std::format(" and drew {}", standing_.draws);
    text += std::format(": {:.0f}%, Elo {}", 100 * standing_.points() / standing_.games,
                        elo_text(standing_.elo()));
    if (standing_.counted > 0)
      text += std::format("; mean margin {:+.1f} in {} counted", standing_.leads / standing_.counted,
                          standing_.counted);
    if (standing_.unsure > 0) text += std::format("; the judge was unsure of {}", standing_.unsure);
    if (standing_.without_result > 0)
      text += std::format("; {} without a result, taken as drawn", standing_.without_result);
    return sprt_ ? text + "; " + sprt_text() : text;
  }

 private:
  bool is_decided() const { return sprt_ && sprt_->outcome() != Sprt::Outcome::Undecided; }

  std::string sprt_text() const {
    const auto [lower, upper] = *options_.sprt;
    const bool is_upper = sprt_->outcome() == Sprt::Outcome::Upper;
    const std::string finding = is_decided() ? std::format("accepts {:+} Elo and rejects {:+}",
                                                           is_upper ? upper : lower, is_upper ? lower : upper)
                                             : "is undecided";
    return std::format("the SPRT {} (LLR {:+.2f}, bounds ±{:.2f})", finding, sprt_->log_likelihood_ratio(),
                       Sprt::bound());
  }

  // Pairs enter the test in the order that they were begun, so that quick games do not count first.
  void add_to_test(int number, double points) {
    untested_points_[number] = points;
    while (!is_decided() && untested_points_.contains(tested_) && untested_points_.contains(tested_ + 1)) {
      sprt_->add_pair(untested_points_.extract(tested_).mapped() +
                      untested_points_.extract(tested_ + 1).mapped());
      tested_ += 2;
    }
  }

  void play_games(Evaluator& network, ProgressBar& progress) {
    std::unique_lock lock(mutex_);
    while (started_ < options_.games && failure_.empty() && !is_decided()) {
      const int number = started_++;
      lock.unlock();
      const auto game = play_match_game(options_, first_, second_, number, network);
      lock.lock();
      if (!game) {
        failure_ = game.error();
        return;
      }
      const double points_before = standing_.points();
      standing_.add(*game);
      if (sprt_) add_to_test(number, standing_.points() - points_before);
      progress.show(static_cast<double>(standing_.games) / options_.games);
      if (!options_.sgf_folder.empty()) save(*game, number);
    }
  }

  void save(const MatchGame& game, int number) {
    Record record(game.position);
    GameInfo info = record.info();
    info.result = result_code(game.result);
    info.names[game.first_played] = first_;
    info.names[opponent(game.first_played)] = second_;
    record.set_info(info);
    const auto path = std::filesystem::path(options_.sgf_folder) /
                      std::format("match-{}-game-{}.sgf", index_ + 1, number + 1);
    if (const auto written = write_record_file(path, {std::move(record)}); !written)
      failure_ = written.error();
  }

  const MatchOptions& options_;
  int index_;
  const std::string& first_;
  const std::string& second_;
  std::mutex mutex_;
  int started_ = 0;
  Standing standing_;
  std::optional<Sprt> sprt_;
  int tested_ = 0;
  std::map<int, double> untested_points_;
  std::string failure_;
};

}  // namespace

std::expected<void, std::string> run_matches(const MatchOptions& options, std::ostream& out) {
  const Size size = Size::square(options.size);
  if (options.handicap != 0 && fixed_handicap(size, options.handicap).empty()) {
    return std::unexpected(std::format("a handicap on this board is at least 2 stones and at most {}",
                                       max_fixed_handicap(size)));
  }
  if (options.sprt && options.sprt->first >= options.sprt->second)
    return std::unexpected("--sprt: LOW must be less than HIGH, as in --sprt 0,30");
  NetworkLoader loader(options.network_file, options.parallel);
  const auto evaluators = loader.evaluators();
  if (!evaluators) return std::unexpected(evaluators.error());

  std::vector<Elo> ratings(1);
  for (int index = 0; index + 1 < std::ssize(options.players); ++index) {
    Match match(options, index);
    const auto standing = match.play(*evaluators);
    if (!standing) return std::unexpected(standing.error());
    out << printable(match.summary()) << '\n' << std::flush;
    ratings.push_back(ratings.back() + -standing->elo());
  }
  if (ratings.size() == 2) return {};
  out << "\nElo against " << printable(options.players.front()) << ":\n";
  for (std::size_t index = 1; index < ratings.size(); ++index) {
    out << std::format("{:<10} {}\n", printable(options.players[index]), elo_text(ratings[index]));
  }
  return {};
}

}  // namespace ponnuki
