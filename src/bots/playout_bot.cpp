#include "bots/playout_bot.h"

#include "bots/resigning.h"
#include "search/playout_search.h"

namespace ponnuki {
namespace {

// Hard's time for a move: by judgement, about as long as a player waits without noticing.
constexpr double kHardSeconds = 1;

}  // namespace

Task<BotBase::Pick> PlayoutBot::pick(const Position& position, const MoveRequest& request,
                                     const CandidateMoves& candidates) {
  std::vector<Point> moves = candidates.points;
  if (!candidates.must_play) moves.push_back(Point::pass());
  const Budget budget = request.budget.is_set() ? request.budget : Budget{.seconds = kHardSeconds};
  const PlayoutChoice choice =
      co_await search_playouts(position, moves, remaining(budget, request), clock(), random());
  co_return {choice.point, is_hopeless(position, choice)};
}

}  // namespace ponnuki
