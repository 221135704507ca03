#pragma once

#include <array>
#include <limits>

namespace ponnuki {

// How much better a player did than their opponent in one game, in log odds: somewhere between these two.
// A win is anything above 0. This is the ordered logit (McCullagh, 1980).
struct Performance {
  double least = -std::numeric_limits<double>::infinity();
  double most = std::numeric_limits<double>::infinity();

  Performance operator-() const { return {-most, -least}; }
};

inline constexpr Performance kAnyWin{.least = 0};

// What is known of a player's rank: a probability for each half rank. This is the model behind Glicko
// (Glickman, 1999), with Bayes's rule applied on a grid, as QUEST does (Watson and Pelli, 1983). Glicko's own
// formulas assume that the belief stays a narrow bell, and so take many games to find a newcomer.
class RankBelief {
 public:
  // A normal distribution.
  RankBelief(double mean, double deviation);

  // A game that would be even for a player of `even_rank`.
  void observe(double even_rank, double log_odds_per_rank, Performance performance);
  // Allows that the rank has wandered, with this variance.
  void widen(double variance);

  double mean() const;
  // The rank that the player is below with this chance.
  double quantile(double chance) const;

 private:
  // From 60 kyu, which is nearly random play, to well beyond the strongest bot.
  static constexpr double kLowest = -30;
  static constexpr double kStep = 0.5;
  static constexpr std::size_t kSteps = 201;

  static double rank_at(std::size_t step) { return kLowest + kStep * static_cast<double>(step); }
  void normalise();

  std::array<double, kSteps> chances_{};
};

}  // namespace ponnuki
