#pragma once

#include "bots/bot_base.h"

namespace ponnuki {

// Hard: Monte Carlo tree search with playouts, and no network.
class PlayoutBot : public BotBase {
 public:
  PlayoutBot(std::uint64_t seed, Clock clock) : BotBase(seed, nullptr, std::move(clock)) {}

 private:
  Task<Pick> pick(const Position& position, const MoveRequest& request,
                  const CandidateMoves& candidates) override;
};

}  // namespace ponnuki
