#pragma once

#include <optional>
#include <span>

#include "campaign/levels.h"
#include "rules/result.h"

namespace ponnuki {

enum class LevelResult { Cleared, WonTooNarrowly, Drawn, Lost, Resigned, OutOfTime };

struct LevelVerdict {
  LevelResult result = LevelResult::Lost;
  // The player's lead with komi, below 0 for a loss. Both figures are 0 unless the game was counted.
  double margin = 0;
  // How many more points would have cleared the level.
  double shortfall = 0;
};

// For a game that was counted. `black_lead` includes komi.
LevelVerdict verdict_at_count(const Level& level, double black_lead);
// For a game that ended in any way. A level's bot neither resigns nor runs out of time.
LevelVerdict level_verdict(const Level& level, const Result& result);

// The best that the player has done in a level that they have cleared.
struct Clear {
  int level = 0;
  // 0 for a puzzle.
  double margin = 0;
  // With no undo, hint or estimate; for a puzzle, at the first try.
  bool unaided = false;

  bool operator==(const Clear&) const = default;
};

// A later clear never takes anything away.
Clear best_of(const Clear& earlier, const Clear& later);

enum class LevelState { Available, Locked, Cleared, Premium };

// A level opens when the one before it is cleared. Without Premium, its levels stay shut in any case.
LevelState state_of(const Level& level, std::span<const Clear> clears, bool has_premium);

// The first level that is not cleared, if there is one.
std::optional<int> next_level(std::span<const Clear> clears);

}  // namespace ponnuki
