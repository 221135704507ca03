#include "coach/move_analysis.h"

#include <algorithm>
#include <cmath>

#include "coach/causes.h"
#include "coach/loss.h"
#include "judge/judge.h"

namespace ponnuki {
namespace {

// The mover's lead by the judge's count, once `line` has been played.
float counted_lead_after(Position position, const std::vector<Move>& line, Evaluator& network) {
  const int sign = sign_of(position.to_move());
  for (const Move move : line) {
    position = position.after(move);
    // Two passes end the game, whatever the search expected after them.
    if (position.trailing_passes() >= 2) break;
  }
  return static_cast<float>(sign * judge_count(position, &network, kCoachSeed).black_lead);
}

float prior_of(Point point, const Position& position, Evaluator& network) {
  const Evaluation seen = network.evaluate({.position = &position, .pass_history = PassHistory::Hidden});
  return std::max(0.0F, seen.policy[position.size().offset(point)]);
}

MoveAnalysis faultless_pass(const Position& position, const JudgedCount& count) {
  const Move pass{position.to_move(), Point::pass()};
  return {.move_number = position.move_count() + 1,
          .played = pass,
          .best = pass.point,
          .black_lead_before = static_cast<float>(count.black_lead),
          .black_lead_after = static_cast<float>(count.black_lead),
          .best_line = {pass}};
}

}  // namespace

// Near the end of a game the network's lead still wavers with its doubt about dead stones, often by more than
// kSmallestMistake. So once the territories are closed, a pass loses no more than the judge's count shows.
Task<MoveAnalysis> analyse_move(const Position& position, Point played, Evaluator& network, int visits) {
  const auto count =
      played.is_pass() ? std::optional(judge_count(position, &network, kCoachSeed)) : std::nullopt;
  if (count && count->play_left == PlayLeft::Nothing) co_return faultless_pass(position, *count);

  MoveSearcher searcher(position, network, visits);
  // The move played is kept out of this search. If the network likes it wrongly, only its continuation tells.
  const Continuation rival = co_await searcher.continuation_of(co_await searcher.best_move(played));
  const Continuation actual = co_await searcher.continuation_of(played);
  const Continuation& best = rival.lead > actual.lead ? rival : actual;
  const MoveComparison moves{searcher, position, best.move == actual.move ? rival : actual, best};
  float margin = moves.points_lost();
  if (margin >= kSmallestMistake) margin = (co_await estimate_loss(moves)).points();
  float lost = best.move == actual.move ? 0 : margin;
  if (count && count->play_left == PlayLeft::LastMoves && lost > 0) {
    lost = std::min(lost, counted_lead_after(position, best.line, network) -
                              counted_lead_after(position, actual.line, network));
    if (lost <= 0) co_return faultless_pass(position, *count);
  }

  const auto sign = static_cast<float>(sign_of(position.to_move()));
  MoveAnalysis analysis{.move_number = position.move_count() + 1,
                        .played = actual.move,
                        .best = best.move.point,
                        .points_lost = lost,
                        .black_lead_before = sign * best.lead,
                        .black_lead_after = sign * (best.lead - lost),
                        .best_line = best.line,
                        .best_prior = prior_of(best.move.point, position, network)};
  if (best.move == actual.move) {
    analysis.runner_up = rival.move.point;
    analysis.points_ahead = margin;
  }
  if (lost >= kSmallestMistake) analysis.finding = co_await find_cause(searcher, actual, best);
  co_return analysis;
}

}  // namespace ponnuki
