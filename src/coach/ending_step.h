#pragma once

#include <cstdint>
#include <vector>

#include "net/evaluator.h"
#include "rules/position.h"

// Walks a beginner through the end of a game that is counted by area.
namespace ponnuki {

// In the order in which they come.
enum class EndingStage : std::uint8_t {
  // Some ground is still open to both sides.
  Build,
  // `points` are gaps in the player's border.
  CloseBorders,
  // `points` are stones whose fate is not yet plain.
  SettleStones,
  // `points` are neutral, and safe to take.
  TakeNeutral,
  // Nothing is left. `points` are the dead stones, which need not be captured.
  Pass,
};

struct EndingStep {
  EndingStage stage = EndingStage::Build;
  std::vector<Point> points;
};

// What position.to_move() should see to next. `network` may be null, as for the judge.
EndingStep ending_step(const Position& position, Evaluator* network, std::uint64_t seed);

}  // namespace ponnuki
