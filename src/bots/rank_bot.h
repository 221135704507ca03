#pragma once

#include "bots/bot_base.h"

namespace ponnuki {

// The haze at which a RankBot plays at `rank`, from 0 to kTopRank.
float haze_of_rank(int rank);

// The opponents kyu-30 to dan-3. It plays the move that it likes best, and never searches. Liking starts from
// the network's policy, and one dial, the haze, clouds that in two ways. An amateur's habits weigh more, so
// it answers locally and runs with dead stones. And blind spots grow deeper, so it overlooks good moves. A
// blind spot only ever hides a move: a senseless one is not played while any sensible one is in sight.
class RankBot : public BotBase {
 public:
  // A `haze` of 0 plays the network's first choice.
  RankBot(float haze, std::uint64_t seed, Evaluator& network)
      : BotBase(seed, &network), haze_(haze), blind_spots_(scramble(seed)) {}

 private:
  Task<Pick> pick(const Position& position, const MoveRequest& request,
                  const CandidateMoves& candidates) override;
  float blindness(const Position& position, Point point);

  float haze_;
  std::uint64_t blind_spots_;
};

}  // namespace ponnuki
