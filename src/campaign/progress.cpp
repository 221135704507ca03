#include "campaign/progress.h"

#include <algorithm>

namespace ponnuki {
namespace {

bool has_cleared(std::span<const Clear> clears, int number) {
  return std::ranges::contains(clears, number, &Clear::level);
}

}  // namespace

LevelVerdict verdict_at_count(const Level& level, double black_lead) {
  const double margin = sign_of(level.player) * black_lead;
  if (margin >= level.margin) return {LevelResult::Cleared, margin, 0};
  const double shortfall = level.margin - margin;
  if (margin == 0) return {LevelResult::Drawn, 0, shortfall};
  return {margin > 0 ? LevelResult::WonTooNarrowly : LevelResult::Lost, margin, shortfall};
}

LevelVerdict level_verdict(const Level& level, const Result& result) {
  if (result.finish == Finish::Time) return {.result = LevelResult::OutOfTime};
  if (result.finish == Finish::Resignation) return {.result = LevelResult::Resigned};
  return verdict_at_count(level, sign_of(result.winner.value_or(Colour::Black)) * result.margin);
}

Clear best_of(const Clear& earlier, const Clear& later) {
  return {later.level, std::max(earlier.margin, later.margin), earlier.unaided || later.unaided};
}

LevelState state_of(const Level& level, std::span<const Clear> clears, bool has_premium) {
  if (level.premium && !has_premium) return LevelState::Premium;
  if (has_cleared(clears, level.number)) return LevelState::Cleared;
  return level.number == 1 || has_cleared(clears, level.number - 1) ? LevelState::Available
                                                                    : LevelState::Locked;
}

std::optional<int> next_level(std::span<const Clear> clears) {
  for (const Level& level : levels()) {
    if (!has_cleared(clears, level.number)) return level.number;
  }
  return std::nullopt;
}

}  // namespace ponnuki
