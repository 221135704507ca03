#include "bots/mannered_bot.h"

#include <algorithm>

#include "judge/judge.h"

namespace ponnuki {
namespace {

// What a verdict may take on a slow device.
constexpr double kSecondsToJudge = 1;

}  // namespace

Choices ManneredBot::choices_for(const Position& position, const Turn& turn) {
  const bool answers_pass = opponent_passed(position);
  const int area = position.size().area();
  const int stones = area - static_cast<int>(position.board().empty_points().size());
  if (stones * 5 < area && !answers_pass) return open_choices(position);

  Outlook outlook = network_ != nullptr ? outlook_by_network(position, *network_, random_)
                                        : outlook_by_playouts(position, random_);
  Choices choices = worthwhile_choices(position, turn, outlook);
  // The judge will do the counting, so it has the last word before a pass that could end the game.
  const bool dead_stones_count = turn.ending == Ending::AsItStands || !turn.contested.empty();
  const bool may_end = choices.cleanup.empty() && (answers_pass || (dead_stones_count && !choices.must_play));
  if (!may_end || turn.seconds_allowed.value_or(kSecondsToJudge) < kSecondsToJudge) return choices;

  const Verdict verdict = judge(position, network_, random_.next());
  const Deference deference = network_ != nullptr                   ? Deference::None
                              : reads_fights() || dead_stones_count ? Deference::ToFavourableGuesses
                                                                    : Deference::ToAllGuesses;
  const bool is_settled = defer_to_verdict(outlook, position, verdict, deference);
  choices = worthwhile_choices(position, turn, outlook);
  return is_settled && answers_pass && !choices.must_play ? Choices{} : choices;
}

Decision ManneredBot::choose(const Position& position, const Turn& turn) {
  started_ = clock_ ? clock_() : 0;
  const bool answers_pass = opponent_passed(position);
  const Choices choices = choices_for(position, turn);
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
