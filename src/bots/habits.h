// What draws an amateur's eye to a move, apart from how good the move is. docs/ranks.md says how the weights
// were fitted to people's games.
#pragma once

#include <array>
#include <string_view>

#include "net/evaluator.h"
#include "search/tactics.h"

namespace ponnuki {

struct Habit {
  std::string_view name;
  // What a unit of it adds to the log odds that an amateur plays the move.
  float weight = 0;
};

inline constexpr auto kHabits = std::to_array<Habit>({
    {"near the last move", 1.67F},
    {"near their own last move", 0.80F},
    {"near the last move, early on", -0.77F},
    {"near their own last move, early on", -0.01F},
    {"takes an empty corner", 3.67F},
    {"captures", 1.15F},
    {"captures what cannot escape", 0.23F},
    {"rescues", 1.72F},
    {"runs from atari in vain", 1.61F},
    {"gives atari", 0.37F},
    {"guards against a ladder", 0.40F},
    {"self-atari", -0.52F},
    {"touches an opposing stone", 0.44F},
    {"touches their own stone", 0.15F},
    {"hane or cut", 0.55F},
    {"first line", -0.29F},
    {"second line", -0.19F},
    {"on their own ground", -0.04F},
    {"on the opponent's ground", -1.10F},
});
// This many at the start of the list are about nearness.
inline constexpr std::size_t kNearnessHabits = 4;
// The weight of the logarithm of the network's prior, in the same fit.
inline constexpr float kPriorWeight = 0.49F;

// How much of each habit a move has.
using Traits = std::array<float, kHabits.size()>;

// The moves of the side to move, as an amateur sees them. Both arguments must outlive it.
class AmateurView {
 public:
  AmateurView(const Position& position, const Evaluation& evaluation);

  float log_prior(Point point) const;
  Traits traits(Point point) const;
  // The sum of the weights of its habits. For one who `looks_around`, nearness counts for nothing.
  float appeal(Point point, bool looks_around) const;

 private:
  const Position& position_;
  const Evaluation& evaluation_;
  PointMap<Tactics> tactics_;
};

}  // namespace ponnuki
