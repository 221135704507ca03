#include "coach/ending_step.h"

#include "judge/judge.h"

namespace ponnuki {
namespace {

// Until stones cover this percentage of the board a learner sees no borders, however sure the judge is of
// who will own it. By judgement.
constexpr int kBuildingStonesPercent = 25;

}  // namespace

EndingStep ending_step(const Position& position, Evaluator* network, std::uint64_t seed) {
  const int area = position.size().area();
  if ((area - std::ssize(position.board().empty_points())) * 100 < area * kBuildingStonesPercent) return {};
  const JudgedCount count = judge_count(position, network, seed);
  if (count.play_left == PlayLeft::OpenGround) return {};
  PassWarning warning = warn_before_pass(position, Ending::MarkDead, {}, network, seed);
  if (!warning.open_borders.empty()) return {EndingStage::CloseBorders, std::move(warning.open_borders)};

  const Verdict verdict = judge(position, network, seed);
  if (std::vector<Point> stones = verdict.unsettled_stones(); !stones.empty())
    return {EndingStage::SettleStones, std::move(stones)};

  std::vector<Point> neutral = position.legal_points(position.to_move());
  std::erase_if(neutral, [&](Point point) {
    return count.owners[point] != Cell::Empty || position.board().is_self_atari({position.to_move(), point});
  });
  if (!neutral.empty()) return {EndingStage::TakeNeutral, std::move(neutral)};
  return {EndingStage::Pass, verdict.stones(Life::Dead)};
}

}  // namespace ponnuki
