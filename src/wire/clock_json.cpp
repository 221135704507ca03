#include "wire/clock_json.h"

namespace ponnuki {
namespace {

constexpr auto kTimeSystemNames =
    std::to_array<std::string_view>({"absolute", "fischer", "byoYomi", "canadian"});

}  // namespace

Json time_rules_json(const TimeRules& rules) {
  return {{"system", choice_json(rules.system(), kTimeSystemNames)},
          {"main", rules.main_seconds},
          {"increment", rules.increment_seconds},
          {"period", rules.period_seconds},
          {"periods", rules.periods},
          {"stones", rules.period_stones}};
}

TimeRules read_time_rules(const JsonReader& in) {
  const auto system = in["system"].choice<TimeSystem>(kTimeSystemNames);
  const bool has_overtime = system == TimeSystem::ByoYomi || system == TimeSystem::Canadian;
  TimeRules rules{.main_seconds = in["main"].number(has_overtime ? 0 : 1, kMaxClockSeconds)};
  if (has_overtime) rules.period_seconds = in["period"].number(1, kMaxClockSeconds);
  if (system == TimeSystem::Fischer) rules.increment_seconds = in["increment"].number(1, kMaxClockSeconds);
  if (system == TimeSystem::ByoYomi) rules.periods = in["periods"].integer(1, kMaxOvertimeCount);
  if (system == TimeSystem::Canadian) rules.period_stones = in["stones"].integer(1, kMaxOvertimeCount);
  return rules;
}

Json time_left_json(const std::optional<TimeLeft>& left) {
  if (!left) return {};
  return {{"seconds", left->seconds}, {"count", left->count}};
}

std::optional<TimeLeft> read_time_left(const JsonReader& in) {
  if (!in.is_present()) return std::nullopt;
  return TimeLeft{in["seconds"].number(0, kMaxClockSeconds), in["count"].integer(0, kMaxOvertimeCount)};
}

Json times_left_json(const PerColour<std::optional<TimeLeft>>& clocks) {
  return {{"black", time_left_json(clocks.black)}, {"white", time_left_json(clocks.white)}};
}

Json clocks_json(const PerColour<std::optional<TimeRules>>& clocks) {
  return {{"black", optional_json(clocks.black, time_rules_json)},
          {"white", optional_json(clocks.white, time_rules_json)}};
}

PerColour<std::optional<TimeRules>> read_clocks(const JsonReader& in) {
  const auto read = [](const JsonReader& side) {
    return side.is_present() ? std::optional(read_time_rules(side)) : std::nullopt;
  };
  if (!in.is_present()) return {};
  return {read(in["black"]), read(in["white"])};
}

}  // namespace ponnuki
