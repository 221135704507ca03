#include "bots/search_bot.h"

#include <algorithm>

#include "bots/copying.h"
#include "bots/opening.h"
#include "bots/passing.h"
#include "bots/resigning.h"
#include "rules/handicap.h"

namespace ponnuki {
namespace {

// All by judgement, and checked by the matches in docs/opponents.md.

// Master's time for a move.
constexpr double kMasterSeconds = 2;
// White's playout doubling advantage against a handicap is this many times the share of the board that the
// handicap covers, up to the limit.
constexpr float kAdvantagePerHandicapShare = 120;
constexpr float kMostAdvantage = 1.5F;
// An opening move is drawn from those with at least one visit for this many of the best move's.
constexpr int kOpeningVisitRatio = 8;
// How much less utility than the best that move may have, for a bot of fixed visits and for Master.
constexpr float kQuickOpeningSlack = 0.1F;
constexpr float kFullOpeningSlack = 0.005F;

std::vector<Evaluator*> threads_for(std::optional<int> visits, const BotResources& resources) {
  // Threads change how a few visits are spent, and a fixed budget must be equally strong everywhere.
  return visits ? std::vector{resources.evaluators.front()} : resources.evaluators;
}

// White, behind a handicap, plays as the stronger side: patiently, and without giving up on a fight.
float handicap_advantage(const Position& position) {
  const int stones = handicap_of(position);
  if (stones < 2 || position.to_move() == Colour::Black) return 0;
  return std::min(kMostAdvantage, static_cast<float>(stones) * kAdvantagePerHandicapShare /
                                      static_cast<float>(position.size().area()));
}

}  // namespace

SearchBot::SearchBot(std::optional<int> visits, const BotResources& resources)
    : BotBase(resources.seed, resources.evaluators.front(), resources.clock),
      visits_(visits),
      search_(threads_for(visits, resources), resources.seed, resources.clock,
              visits ? kPlainSearch : kPlayingSearch) {}

Task<BotBase::Pick> SearchBot::pick(const Position& position, const MoveRequest& request,
                                    const CandidateMoves& candidates) {
  const Budget budget = visits_                   ? Budget{.visits = visits_}
                        : request.budget.is_set() ? request.budget
                                                  : Budget{.seconds = kMasterSeconds};
  search_.start(position, {.budget = remaining(budget, request),
                           .root_moves = candidates.points,
                           .advantage = handicap_advantage(position),
                           .stop_when_decided = true,
                           .report = request.report,
                           .report_seconds = request.report_seconds});
  co_await search_;
  const Analysis analysis = search_.analysis();
  if (request.report) request.report(analysis);
  const Candidate& chosen = vary_opening(position, analysis);
  const std::optional<Point> punishment = co_await punish_copying(position, chosen.win, network());
  if (punishment && std::ranges::contains(candidates.points, *punishment)) co_return {*punishment};
  if (!candidates.must_play && !gains_over_passing(position, chosen.point, network())) co_return {};
  co_return {chosen.point, is_hopeless(position, chosen)};
}

// In the opening, a good move drawn in proportion to its visits, so that games differ.
const Candidate& SearchBot::vary_opening(const Position& position, const Analysis& analysis) {
  const Candidate* chosen = &analysis.candidates.front();
  if (!is_opening(position)) return *chosen;
  const float least = chosen->utility - (visits_ ? kQuickOpeningSlack : kFullOpeningSlack);
  const int most_visits = chosen->visits;
  int visits = 0;
  for (const Candidate& candidate : analysis.candidates) {
    if (candidate.utility < least || candidate.visits * kOpeningVisitRatio < most_visits) continue;
    visits += candidate.visits;
    if (random().below(visits) < candidate.visits) chosen = &candidate;
  }
  return *chosen;
}

}  // namespace ponnuki
