#include "bots/mannered_bot.h"

#include <algorithm>

namespace ponnuki {

Decision ManneredBot::choose(const Position& position, const Turn& turn) {
  started_ = clock_ ? clock_() : 0;
  const bool answers_pass = opponent_passed(position);
  const int area = position.size().area();
  const int stones = area - static_cast<int>(position.board().empty_points().size());
  const bool is_young = stones * 5 < area && !answers_pass;
  const Choices choices =
      is_young ? open_choices(position)
               : worthwhile_choices(position, turn,
                                    network_ != nullptr ? outlook_by_network(position, *network_, random_)
                                                        : outlook_by_playouts(position, random_));
  if (choices.points.empty()) return {};

  const Pick picked = pick(position, turn, choices);
  Decision decision{picked.point};
  if (picked.point.is_pass()) return decision;
  decision.offers_resignation = picked.hopeless && !answers_pass && is_late_enough_to_resign(position);
  if (answers_pass) decision.plays_on = choices.purpose;
  return decision;
}

Budget ManneredBot::remaining(Budget budget, const Turn& turn) const {
  if (turn.seconds_allowed && clock_)
    budget.seconds = std::min(budget.seconds.value_or(*turn.seconds_allowed), *turn.seconds_allowed);
  if (budget.seconds) budget.seconds = std::max(0.0, *budget.seconds - (clock_() - started_));
  return budget;
}

}  // namespace ponnuki
