#pragma once

namespace ponnuki {

// A difference in rating, with its 95% interval.
struct Elo {
  double difference = 0;
  double low = 0;
  double high = 0;

  // From a score, a draw counting half. The interval is Wilson's; a clean sweep has no upper end.
  static Elo of_score(double points, int games);

  Elo operator-() const { return {-difference, -high, -low}; }
  // Across two independent matches, whose errors add in quadrature.
  Elo operator+(const Elo& other) const;
};

}  // namespace ponnuki
