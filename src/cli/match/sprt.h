// The sequential probability ratio test that Stockfish's developers use: it ends a match as soon as the games
// tell two hypotheses apart. This is the generalised test (GSPRT) on pairs of games, as in Fishtest.
#pragma once

#include <array>

namespace ponnuki {

class Sprt {
 public:
  enum class Outcome { Undecided, Lower, Upper };

  // The hypotheses: that the first player is this much stronger, in Elo.
  Sprt(double lower_elo, double upper_elo) : lower_elo_(lower_elo), upper_elo_(upper_elo) {}

  // The first player's points in two games that share an opening, from 0 to 2.
  void add_pair(double points);
  // Of the upper hypothesis against the lower.
  double log_likelihood_ratio() const;
  Outcome outcome() const;

  // The ratio at which the test ends, either way, so that it errs 5% of the time.
  static double bound();

 private:
  double log_likelihood(double elo) const;

  double lower_elo_;
  double upper_elo_;
  // By half points. None starts quite at 0, so that a few alike do not rule the others out.
  std::array<double, 5> pairs_{1e-3, 1e-3, 1e-3, 1e-3, 1e-3};
};

}  // namespace ponnuki
