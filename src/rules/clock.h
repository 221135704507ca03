#pragma once

#include <optional>
#include <vector>

#include "rules/colour.h"

namespace ponnuki {

// Only bounds on what a damaged record can claim: over eleven days, and far more periods than any server
// gives.
inline constexpr double kMaxClockSeconds = 1e6;
inline constexpr int kMaxOvertimeCount = 999;

enum class TimeSystem { Absolute, Fischer, ByoYomi, Canadian };

// The time that one side is given.
struct TimeRules {
  double main_seconds = 0;
  // Without overtime, 0.
  double period_seconds = 0;
  // Canadian overtime: the stones due in each period. Otherwise 0.
  int period_stones = 0;
  // Japanese byo-yomi: how many periods there are. Otherwise 0.
  int periods = 0;
  // Fischer: added after each move. Otherwise 0.
  double increment_seconds = 0;

  TimeSystem system() const;
  bool has_overtime() const { return period_seconds > 0; }

  bool operator==(const TimeRules&) const = default;
};

// What a clock shows, as GTP's time_left and SGF's BL and OB give it.
struct TimeLeft {
  // Of the main time, or of the period.
  double seconds = 0;
  // 0 in main time. Then the periods left, this one included, or the stones still due in a Canadian period.
  int count = 0;

  bool in_overtime() const { return count > 0; }

  bool operator==(const TimeLeft&) const = default;
};

// The clocks of a whole game, as a record tells them.
struct GameTimes {
  // Nothing for a side without a clock.
  PerColour<std::optional<TimeRules>> rules;
  // For each move, its player's clock once it was made.
  std::vector<std::optional<TimeLeft>> after_moves;

  bool operator==(const GameTimes&) const = default;
};

// One side's clock. It is told what time has passed, and reads no time itself.
class GameClock {
 public:
  explicit GameClock(const TimeRules& rules) : GameClock(rules, {.seconds = rules.main_seconds}) {}
  GameClock(const TimeRules& rules, TimeLeft left);

  const TimeRules& rules() const { return rules_; }
  TimeLeft left() const { return left_; }
  bool has_run_out() const { return left_.seconds <= 0; }
  // The moves that must be made in the seconds shown, once overtime has begun.
  int moves_due() const { return rules_.system() == TimeSystem::ByoYomi ? 1 : left_.count; }

  // Runs down, on into overtime and from period to period, and stops at zero.
  void spend(double seconds);
  // Its player has moved: an increment is added, or a period may start afresh.
  void press();
  // For a game that goes on from an earlier position, where this clock showed `then`. No time is given back,
  // but the increments of the moves taken back are not kept.
  void forfeit_increments(TimeLeft then);
  // A turn in byo-yomi starts with a whole period.
  void begin_turn();

 private:
  TimeRules rules_;
  TimeLeft left_;
};

}  // namespace ponnuki
