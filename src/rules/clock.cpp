#include "rules/clock.h"

#include <algorithm>

namespace ponnuki {

TimeSystem TimeRules::system() const {
  if (has_overtime()) return periods > 0 ? TimeSystem::ByoYomi : TimeSystem::Canadian;
  return increment_seconds > 0 ? TimeSystem::Fischer : TimeSystem::Absolute;
}

GameClock::GameClock(const TimeRules& rules, TimeLeft left) : rules_(rules), left_(left) {
  if (!left_.in_overtime()) spend(0);
}

void GameClock::spend(double seconds) {
  left_.seconds -= seconds;
  if (has_run_out() && !left_.in_overtime() && rules_.has_overtime()) {
    left_.seconds += rules_.period_seconds;
    left_.count = std::max({1, rules_.periods, rules_.period_stones});
  }
  while (has_run_out() && left_.count > 1 && rules_.system() == TimeSystem::ByoYomi) {
    left_.seconds += rules_.period_seconds;
    --left_.count;
  }
  left_.seconds = std::max(0.0, left_.seconds);
}

void GameClock::press() {
  left_.seconds = std::min(left_.seconds + rules_.increment_seconds, kMaxClockSeconds);
  if (rules_.system() == TimeSystem::Canadian && left_.in_overtime() && --left_.count == 0) {
    left_ = {rules_.period_seconds, std::max(1, rules_.period_stones)};
  }
  begin_turn();
}

void GameClock::forfeit_increments(TimeLeft then) {
  if (rules_.system() == TimeSystem::Fischer) left_.seconds = std::min(left_.seconds, then.seconds);
}

void GameClock::begin_turn() {
  if (rules_.system() == TimeSystem::ByoYomi && left_.in_overtime()) left_.seconds = rules_.period_seconds;
}

}  // namespace ponnuki
