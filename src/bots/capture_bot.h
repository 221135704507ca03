#pragma once

#include "bots/bot.h"
#include "rules/random.h"

namespace ponnuki {

// An opponent for capture Go. It plays beside the other side's stones, as a beginner expects, and the gentler
// ones overlook ataris. It never resigns, since such a game is short.
class CaptureBot final : public Bot {
 public:
  // From 1, very gentle, to 5, sharp.
  CaptureBot(int level, std::uint64_t seed) : level_(level), random_(seed) {}

  Task<Decision> think(const Position& position, const MoveRequest& request) override;

 private:
  Point overlooking_ataris(const Position& position);

  int level_;
  Random random_;
};

}  // namespace ponnuki
