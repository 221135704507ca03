#include "bots/bot_base.h"

#include <algorithm>

#include "bots/passing.h"
#include "bots/resigning.h"
#include "judge/judge.h"
#include "reading/estimate.h"
#include "rules/handicap.h"

namespace ponnuki {
namespace {

// All by judgement, and checked on the benchmarks in docs/endings.md.

// With less time than this for its move, a bot does not ask the judge: a verdict may take that long on a slow
// device.
constexpr double kSecondsToJudge = 1;
// Until stones cover this percentage of the board, nothing is taken as settled and no ownership is estimated.
constexpr int kOpeningStonesPercent = 20;
// The playouts, with each side moving first, that tell a bot without the network what is settled. They are
// made at every move, so a board with more than kLargeBoardArea points gets half as many.
constexpr int kOwnershipPlayouts = 128;
constexpr int kLargeBoardArea = 200;

OwnershipMaps ownership_for_move(const Position& position, Evaluator* network, Random& random) {
  if (network != nullptr) return quick_ownership_by_network(position, *network, random);
  const bool is_large = position.size().area() > kLargeBoardArea;
  return ownership_by_playouts(position, is_large ? kOwnershipPlayouts / 2 : kOwnershipPlayouts, random);
}

}  // namespace

CandidateMoves BotBase::candidates_for(const Position& position, const MoveRequest& request) {
  const bool answers_pass = opponent_passed(position);
  const int area = position.size().area();
  const int stones = area - static_cast<int>(position.board().empty_points().size());
  if (stones * 100 < area * kOpeningStonesPercent && !answers_pass) return all_candidates(position);

  OwnershipMaps ownership = ownership_for_move(position, network_, random_);
  // The judge has just sent play back over these stones. Playouts may not see why, so the bot tries an
  // attack.
  if (network_ == nullptr && position.trailing_passes() >= 2) {
    for (const Point stone : request.contested) {
      if (position.grid()[stone] == stone_of(opponent(position.to_move())))
        ownership.give(stone, position.to_move());
    }
  }
  // In playouts, random invasions often live in a wide territory that no person could invade. Such a
  // territory would never look plainly owned, so less is asked of playouts.
  const float grade = network_ != nullptr ? kPlainlyOwned : kFirmlyOwned;
  CandidateMoves candidates = worthwhile_candidates(position, request, ownership, grade);

  // The judge will do the counting, so it has the last word before a pass that could end the game.
  const bool dead_stones_count = request.ending == Ending::AsItStands || !request.contested.empty();
  // Under territory scoring a needless move costs a point, so the judge also settles what looks unsettled.
  const bool may_end = candidates.cleanup.empty() && (answers_pass || candidates.has_only_dame ||
                                                      (dead_stones_count && !candidates.must_play));
  if (!may_end || request.seconds_allowed.value_or(kSecondsToJudge) < kSecondsToJudge) return candidates;

  const Verdict verdict = judge(position, network_, random_.next());
  const AcceptedGuesses accepted = network_ != nullptr                   ? AcceptedGuesses::None
                                   : reads_fights() || dead_stones_count ? AcceptedGuesses::Favourable
                                                                         : AcceptedGuesses::All;
  const bool is_settled = adopt_verdict(ownership, position.to_move(), verdict, accepted);
  candidates = worthwhile_candidates(position, request, ownership, grade);
  return is_settled && answers_pass && !candidates.must_play ? CandidateMoves{} : candidates;
}

// Only the network can tell that a speculative move is worth its point.
Task<BotBase::Pick> BotBase::pick_without_waste(const Position& position, const MoveRequest& request,
                                                CandidateMoves candidates) {
  const auto is_speculative = [&](Point point) {
    return std::ranges::contains(candidates.speculative, point);
  };
  if (network_ != nullptr && !candidates.points.empty()) {
    const Pick picked = co_await pick(position, request, candidates);
    if (!is_speculative(picked.point) || gains_over_passing(position, picked.point, *network_))
      co_return picked;
  }
  std::erase_if(candidates.points, is_speculative);
  if (candidates.points.empty()) co_return {};
  co_return co_await pick(position, request, candidates);
}

Task<Decision> BotBase::think(const Position& position, const MoveRequest& request) {
  started_ = clock_ ? clock_() : 0;
  // A bot plays the same whether a handicap was set up or sent as moves.
  const Position game = with_handicap_set_up(position);
  const bool answers_pass = opponent_passed(game);
  CandidateMoves candidates = candidates_for(game, request);
  // Superko still forbids the boards that arose while the handicap was being played.
  std::erase_if(candidates.points, [&](Point point) { return !position.is_legal({game.to_move(), point}); });
  const Pick picked = co_await pick_without_waste(game, request, candidates);
  Decision decision{picked.point};
  if (picked.point.is_pass()) co_return decision;
  decision.offers_resignation = picked.hopeless && !answers_pass && is_late_enough_to_resign(game);
  if (answers_pass) decision.plays_on = candidates.purpose;
  co_return decision;
}

Budget BotBase::remaining(Budget budget, const MoveRequest& request) const {
  if (request.seconds_allowed && clock_)
    budget.seconds = std::min(budget.seconds.value_or(*request.seconds_allowed), *request.seconds_allowed);
  if (budget.seconds) budget.seconds = std::max(0.0, *budget.seconds - (clock_() - started_));
  return budget;
}

}  // namespace ponnuki
