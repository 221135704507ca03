#pragma once

#include <vector>

#include "net/evaluator.h"
#include "rules/random.h"
#include "rules/verdict.h"

namespace ponnuki {

// Whose each point looks to the side to move: by Size::offset, 1 for its own and -1 for the opponent's.
struct Outlook {
  std::vector<float> moving_first;
  std::vector<float> moving_second;
  // From where ownership of this kind can be relied on.
  float certain = 1;
};

Outlook outlook_by_playouts(const Position& position, Random& random);
Outlook outlook_by_network(const Position& position, Evaluator& network, Random& random);

// Which of the judge's unsure guesses a bot takes as fact.
enum class Deference {
  // With the network, doubt is real.
  None,
  // That the opponent's stones are dead: if play resumes, it must capture them.
  ToFavourableGuesses,
  // A bot that cannot read a fight has nothing to add. If the count is unsure too, play resumes.
  ToAllGuesses,
};

// Replaces the outlook's view of the stones with the verdict's. Says whether nothing is left in doubt.
bool defer_to_verdict(Outlook& outlook, const Position& position, const Verdict& verdict,
                      Deference deference);

// Whether the network expects a stone at `point` to be worth a point or so more than a pass.
bool gains_over_passing(const Position& position, Point point, Evaluator& network);

}  // namespace ponnuki
