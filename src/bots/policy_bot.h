#pragma once

#include "bots/bot_base.h"

namespace ponnuki {

// The middle of the ladder: the network's policy, with no search. It plays the likeliest of the moves that it
// notices, and it notices most near the last stone. So it errs by following the opponent around and
// overlooking things, as learners do, while its moves keep a sensible shape.
class PolicyBot : public BotBase {
 public:
  // `attention` is the percentage of the points near the last stone that it looks at.
  PolicyBot(int attention, std::uint64_t seed, Evaluator& network)
      : BotBase(seed, &network), attention_(attention) {}

 private:
  Task<Pick> pick(const Position& position, const MoveRequest& request,
                  const CandidateMoves& candidates) override;
  bool notices(const Position& position, Point point);

  int attention_;
};

}  // namespace ponnuki
