#include "bots/outlook.h"

#include "search/survey.h"

namespace ponnuki {
namespace {

// Random invasions often live in a wide territory that no person could invade, so the bar is low.
constexpr float kCertainByPlayouts = 0.5F;
constexpr float kCertainByNetwork = 0.75F;
// Above the noise between two evaluations.
constexpr float kLeastGain = 1;

}  // namespace

Outlook outlook_by_playouts(const Position& position, Random& random) {
  const Colour own = position.to_move();
  const int playouts = position.size().area() > 200 ? 64 : 128;
  const auto ownership = [&](Colour first) {
    auto shares = survey_playouts(position.board(), first, playouts, random).ownership;
    for (float& share : shares) share *= static_cast<float>(sign_of(own));
    return shares;
  };
  return {ownership(own), ownership(opponent(own)), kCertainByPlayouts};
}

Outlook outlook_by_network(const Position& position, Evaluator& network, Random& random) {
  const auto ownership = [&](const Position& seen) {
    return network.evaluate({&seen, random.below(kSymmetries), PassHistory::Hidden}).ownership;
  };
  Outlook outlook{ownership(position), ownership(position.after(Point::pass())), kCertainByNetwork};
  for (float& share : outlook.moving_second) share = -share;
  return outlook;
}

bool defer_to_verdict(Outlook& outlook, const Position& position, const Verdict& verdict,
                      Deference deference) {
  const Colour own = position.to_move();
  const bool takes_all = deference == Deference::ToAllGuesses;
  bool is_settled = takes_all || verdict.open_borders.empty();
  for (const GroupVerdict& group : verdict.groups) {
    const bool is_dead = group.life == Life::Dead;
    const bool is_taken =
        takes_all || (deference == Deference::ToFavourableGuesses && is_dead && group.colour != own);
    if (group.unsettled && !is_taken) {
      is_settled = false;
      continue;
    }
    for (const Point stone : group.stones) {
      const int offset = position.size().offset(stone);
      outlook.moving_first[offset] = outlook.moving_second[offset] =
          (group.colour == own) != is_dead ? 1 : -1;
    }
  }
  return is_settled;
}

bool gains_over_passing(const Position& position, Point point, Evaluator& network) {
  const auto opponents_lead = [&](Point played) {
    const Position next = position.after(played);
    return (network.evaluate({&next, 0, PassHistory::Hidden}).lead +
            network.evaluate({&next, 7, PassHistory::Hidden}).lead) /
           2;
  };
  return opponents_lead(Point::pass()) - opponents_lead(point) > kLeastGain;
}

}  // namespace ponnuki
