#include "bots/passing.h"

namespace ponnuki {
namespace {

// The points that a move must gain over a pass. By judgement: less can be noise between two evaluations.
constexpr float kLeastGain = 1;
// Under territory scoring the stone itself is no point, so the last moves that matter gain only one.
constexpr float kLeastTerritoryGain = 0.5F;

}  // namespace

bool opponent_passed(const Position& position) {
  return position.move_count() > 0 &&
         position.moves().back() == Move{opponent(position.to_move()), Point::pass()};
}

bool adopt_verdict(OwnershipMaps& ownership, Colour own, const Verdict& verdict, AcceptedGuesses accepted) {
  const bool accepts_all = accepted == AcceptedGuesses::All;
  bool is_settled = accepts_all || verdict.open_borders.empty();
  for (const GroupVerdict& group : verdict.groups) {
    const bool is_dead = group.life == Life::Dead;
    const bool accepts_guess =
        accepts_all || (accepted == AcceptedGuesses::Favourable && is_dead && group.colour != own);
    if (group.unsettled && !accepts_guess) {
      is_settled = false;
      continue;
    }
    for (const Point stone : group.stones)
      ownership.give(stone, is_dead ? opponent(group.colour) : group.colour);
  }
  return is_settled;
}

bool gains_over_passing(const Position& position, Point point, Evaluator& network) {
  // The mean of two symmetries, to lessen the noise.
  const auto opponents_lead = [&](Point played) {
    const Position next = position.after(played);
    return (network.evaluate({&next, 0, PassHistory::Hidden}).lead +
            network.evaluate({&next, kSymmetries - 1, PassHistory::Hidden}).lead) /
           2;
  };
  const float least = position.rules().scoring == Scoring::Area ? kLeastGain : kLeastTerritoryGain;
  return opponents_lead(Point::pass()) - opponents_lead(point) > least;
}

}  // namespace ponnuki
