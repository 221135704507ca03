#pragma once

#include <algorithm>
#include <span>

#include "search/guided_search.h"

namespace ponnuki {

// A second opinion on a position, from a larger network than the coach's.
class Opinion {
 public:
  // Figures are for `side`, whoever is to move.
  Opinion(Evaluator& referee, const Position& position, Colour side)
      : size_(position.size()),
        sign_(position.to_move() == side ? 1.0F : -1.0F),
        seen_(referee.evaluate({.position = &position, .symmetry = 5, .pass_history = PassHistory::Hidden})) {
  }

  // With its lead and ownership from a search, since one evaluation can misjudge a fight.
  static Opinion considered(Evaluator& referee, const Position& position, Colour side) {
    Opinion opinion(referee, position, side);
    Analysis analysis = GuidedSearch({&referee}, 2).analyse(position, {.budget = {.visits = 64}});
    opinion.seen_.lead = analysis.candidates.at(0).lead;
    opinion.seen_.ownership = std::move(analysis.ownership);
    return opinion;
  }

  float lead() const { return sign_ * seen_.lead; }
  float hold_on(std::span<const Point> points) const {
    float sum = 0;
    for (const Point point : points) sum += seen_.ownership[size_.offset(point)];
    return sign_ * sum / static_cast<float>(points.size());
  }
  // For the side to move.
  float policy(Point point) const { return seen_.policy[size_.offset(point)]; }
  Point favourite() const {
    return size_.point_at(static_cast<int>(std::ranges::max_element(seen_.policy) - seen_.policy.begin()));
  }

 private:
  Size size_;
  float sign_;
  Evaluation seen_;
};

}  // namespace ponnuki
