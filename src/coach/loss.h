#pragma once

#include "coach/searched_twice.h"

namespace ponnuki {

// What the move played lost against the best one, in points, by five estimates that err in different ways.
struct Loss {
  // By the leads of the first pair of searches, and of the second.
  float first = 0;
  float second = 0;
  // By the second pair's ownership, summed over the board.
  float by_ownership = 0;
  // By the network's lead just after each move, with no search.
  float at_a_glance = 0;
  // How much the network's lead wavers in the play that it expects after each move: the sum of the two
  // standard deviations. It would not move at all if the network understood the position.
  float wavering = 0;
  // By the network's mean lead in that play.
  float played_out = 0;
  bool is_second_by_larger_network = false;

  // The one figure that is told. Never negative.
  float points() const;
  // The two pairs of searches agree, the glance does not deny them, and the loss is more than the wavering.
  bool is_credible() const;
  bool all_agree() const;
  // 1 if what is left of `points_lost` once played out stands well clear of the wavering, and down to 0 as it
  // is lost in it.
  float firmness_of(float points_lost) const;
};

// For the side to move.
float lead_without_search(const Position& position, Evaluator& network);

Loss estimate_loss(const SearchedTwice& moves);

}  // namespace ponnuki
