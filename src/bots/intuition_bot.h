#pragma once

#include "bots/mannered_bot.h"

namespace ponnuki {

// The middle of the ladder. It plays the network's favourite among the moves that it notices, and it
// notices most near the last stone: so it errs by following the opponent around and overlooking things,
// as learners do, while its moves keep a sensible shape.
class IntuitionBot : public ManneredBot {
 public:
  // `attention` is the percentage of the points near the last stone that it looks at.
  IntuitionBot(int attention, std::uint64_t seed, Evaluator& network)
      : ManneredBot(seed, &network), attention_(attention) {}

 private:
  Pick pick(const Position& position, const Turn& turn, const Choices& choices) override;
  bool notices(const Position& position, Point point);

  int attention_;
};

}  // namespace ponnuki
