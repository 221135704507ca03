#pragma once

#include "bots/mannered_bot.h"

namespace ponnuki {

// Hard: tests its candidates with fast random games.
class PlayoutBot : public ManneredBot {
 public:
  PlayoutBot(std::uint64_t seed, Clock clock) : ManneredBot(seed, nullptr, std::move(clock)) {}

 private:
  Pick pick(const Position& position, const Turn& turn, const Choices& choices) override;
};

}  // namespace ponnuki
