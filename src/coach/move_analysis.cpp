#include "coach/move_analysis.h"

#include <algorithm>
#include <cmath>

#include "coach/better_move.h"
#include "coach/loss.h"
#include "coach/plain_fault.h"
#include "coach/rival.h"
#include "judge/judge.h"

namespace ponnuki {
namespace {

// A search this short, that finds the two moves this close, passes over about half the turning points and few
// explained mistakes. Checked on 18 of the games in docs/review.md.
constexpr int kScreeningVisits = 60;
constexpr float kScreeningMargin = kSmallestMistake;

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
  const Evaluation seen = first_look(position, network);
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

// Sets what follows from the best move and the points lost. `lead` is the mover's, after the best move.
MoveAnalysis with_leads(MoveAnalysis analysis, const Position& position, float lead, Evaluator& network) {
  const auto sign = static_cast<float>(sign_of(position.to_move()));
  analysis.black_lead_before = sign * lead;
  analysis.black_lead_after = sign * (lead - analysis.points_lost);
  analysis.best_prior = prior_of(analysis.best, position, network);
  return analysis;
}

}  // namespace

Task<std::optional<MoveAnalysis>> analyse_if_unremarkable(const Position& position, Point played,
                                                          Evaluator& network) {
  if (played.is_pass() || has_plain_fault(position, played)) co_return {};
  MoveSearcher searcher(position, network, kScreeningVisits);
  const auto [rival, lost] = co_await find_rival(searcher, played);
  const Continuation actual = co_await searcher.continuation_of(played);
  const bool may_be_good = -lost >= kScreeningMargin && prior_of(played, position, network) <= kObviousPolicy;
  const bool overlooks_atari = lost > 0 && settles_atari(position, rival.move.point);
  if (lost >= kScreeningMargin || may_be_good || overlooks_atari) co_return {};
  const Continuation& best = lost > 0 ? rival : actual;
  co_return with_leads({.move_number = position.move_count() + 1,
                        .played = actual.move,
                        .best = best.move.point,
                        .points_lost = std::max(0.0F, lost),
                        .best_line = best.line},
                       position, best.lead, network);
}

// Near the end of a game the network's lead still wavers with its doubt about dead stones, often by more than
// kSmallestMistake. So once the territories are closed, a pass loses no more than the judge's count shows.
Task<MoveAnalysis> analyse_move(const Position& position, Point played, CoachNetworks networks, int visits) {
  Evaluator& network = networks.usual;
  const auto count =
      played.is_pass() ? std::optional(judge_count(position, &network, kCoachSeed)) : std::nullopt;
  if (count && count->play_left == PlayLeft::Nothing) co_return faultless_pass(position, *count);

  MoveSearcher searcher(position, networks, visits);
  const auto [rival, rivals_gain] = co_await find_rival(searcher, played);
  const Continuation actual = co_await searcher.continuation_of(played);
  const Continuation& best = rivals_gain > 0 ? rival : actual;
  const Continuation& worse = rivals_gain > 0 ? actual : rival;
  float margin = std::abs(rivals_gain);
  if (margin >= kSmallestMistake)
    margin =
        estimate_loss(co_await SearchedTwice::search(searcher, worse.move.point, best.move.point)).points();
  float lost = best.move == actual.move ? 0 : margin;
  if (count && count->play_left == PlayLeft::LastMoves && lost > 0) {
    lost = std::min(lost, counted_lead_after(position, best.line, network) -
                              counted_lead_after(position, actual.line, network));
    if (lost <= 0) co_return faultless_pass(position, *count);
  }

  MoveAnalysis analysis{.move_number = position.move_count() + 1,
                        .played = actual.move,
                        .best = best.move.point,
                        .points_lost = lost,
                        .best_line = best.line};
  if (best.move == actual.move) {
    analysis.runner_up = rival.move.point;
    analysis.points_ahead = margin;
  }
  if (lost >= kSmallestMistake) analysis = co_await with_cause(searcher, std::move(analysis));
  co_return with_leads(std::move(analysis), position, best.lead, network);
}

}  // namespace ponnuki
