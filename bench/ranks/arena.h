#pragma once

#include <string>
#include <vector>

#include "cli/match/contestant.h"
#include "cli/network_loader.h"

namespace ponnuki {

// A player is a bot's name, rated:KYU for the yardstick, haze:X for a ranked bot with its dial at X,
// BOT@VISITS for a bot that thinks by time, or BOT+TRICK.
struct Fixture {
  std::string first;
  std::string second;
  int size = 19;
  int handicap = 0;
  double komi = kDefaultKomi;

  // In any other game, the first player is always Black.
  bool is_even() const { return handicap == 0 && komi == kDefaultKomi; }
};

// Every game is played to the count, so that offers to resign can be checked.
struct Outcome {
  // The first player's lead at the count.
  double margin = 0;
  // Whether the first offer to resign was the first player's, if there was one.
  std::optional<bool> first_offered;
  // The share of the stones that were played within two steps of the one before.
  double local_share = 0;

  // As it would have ended if the offer had been accepted.
  bool first_won() const { return first_offered ? !*first_offered : margin > 0; }
};

// Plays the games of the trials, on every core.
class Arena {
 public:
  explicit Arena(std::uint64_t seed);

  std::uint64_t seed() const { return seed_; }
  int threads() const { return static_cast<int>(networks_.size()); }
  Evaluator& network(int thread) const { return *networks_[thread]; }
  Evaluator& referee(int thread) const { return *referees_[thread]; }

  std::unique_ptr<Contestant> player(const std::string& name, std::uint64_t seed, int thread) const;
  Outcome play_game(const Fixture& fixture, int number, int thread) const;
  // Also prints a line about the match.
  std::vector<Outcome> play_match(const Fixture& fixture, int games) const;

 private:
  std::uint64_t seed_;
  NetworkLoader small_;
  NetworkLoader large_;
  std::vector<Evaluator*> networks_;
  std::vector<Evaluator*> referees_;
};

}  // namespace ponnuki
