#include "bots/search_bot.h"

#include <cmath>

#include "rules/handicap.h"

namespace ponnuki {
namespace {

constexpr double kMasterSeconds = 2;
constexpr float kHopelessByNetwork = 0.015F;
// How much worse than the best an opening move may be, for a few visits and for a full search.
constexpr float kQuickOpeningSlack = 0.1F;
constexpr float kFullOpeningSlack = 0.02F;

std::vector<Evaluator*> threads_for(std::optional<int> visits, const BotResources& resources) {
  // Threads change how a few visits are spent, and a fixed budget must be equally strong everywhere.
  return visits ? std::vector{resources.evaluators.front()} : resources.evaluators;
}

// White, behind a handicap, plays as the stronger side: patiently, and without giving up on a fight.
float handicap_advantage(const Position& position) {
  const int stones = handicap_of(position);
  if (stones < 2 || position.to_move() == Colour::Black) return 0;
  return std::min(1.5F, static_cast<float>(stones) * 120 / static_cast<float>(position.size().area()));
}

}  // namespace

SearchBot::SearchBot(std::optional<int> visits, const BotResources& resources)
    : ManneredBot(resources.seed, resources.evaluators.front(), resources.clock),
      visits_(visits),
      search_(threads_for(visits, resources), resources.seed, resources.clock) {}

ManneredBot::Pick SearchBot::pick(const Position& position, const Turn& turn, const Choices& choices) {
  const Budget budget = visits_                ? Budget{.visits = visits_}
                        : turn.budget.is_set() ? turn.budget
                                               : Budget{.seconds = kMasterSeconds};
  const Analysis analysis = search_.analyse(position, {.budget = remaining(budget, turn),
                                                       .root_moves = choices.points,
                                                       .advantage = handicap_advantage(position),
                                                       .stop_when_decided = true});
  const Candidate& chosen = vary_opening(position, analysis);
  if (!choices.must_play && !gains_over_passing(position, chosen.point, network())) return {};

  // A narrow loss is played out: people make mistakes, and the count is worth seeing.
  const float margin =
      std::sqrt(static_cast<float>(position.size().area())) * (handicap_of(position) > 0 ? 1.5F : 0.6F);
  return {chosen.point, chosen.win < kHopelessByNetwork && chosen.lead < -margin};
}

const Candidate& SearchBot::vary_opening(const Position& position, const Analysis& analysis) {
  const Candidate* chosen = &analysis.candidates.front();
  if (position.move_count() * position.move_count() * 2 > position.size().area()) return *chosen;
  const float least = chosen->utility - (visits_ ? kQuickOpeningSlack : kFullOpeningSlack);
  const int most_visits = chosen->visits;
  int visits = 0;
  for (const Candidate& candidate : analysis.candidates) {
    if (candidate.utility < least || candidate.visits * 8 < most_visits) continue;
    visits += candidate.visits;
    if (random().below(visits) < candidate.visits) chosen = &candidate;
  }
  return *chosen;
}

}  // namespace ponnuki
