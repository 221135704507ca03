#pragma once

#include "rules/clock.h"
#include "wire/json.h"

// Clocks as they are stored and passed on. web/src/platform/engine/clock-values.ts has the same shapes.
namespace ponnuki {

Json time_rules_json(const TimeRules& rules);
// Reads only the fields that its `system` needs.
TimeRules read_time_rules(const JsonReader& in);

// Null for nothing, both ways.
Json time_left_json(const std::optional<TimeLeft>& left);
std::optional<TimeLeft> read_time_left(const JsonReader& in);

Json times_left_json(const PerColour<std::optional<TimeLeft>>& clocks);

// For each colour, its time rules or null. The whole may be missing.
Json clocks_json(const PerColour<std::optional<TimeRules>>& clocks);
PerColour<std::optional<TimeRules>> read_clocks(const JsonReader& in);

}  // namespace ponnuki
