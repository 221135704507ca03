#pragma once

#include "rules/clock.h"
#include "sgf/record.h"

// Clocks in SGF. TM and OT give both sides the same time, so unequal times go in the private TMB, OTB, TMW
// and OTW.
namespace ponnuki {

// Nothing for a side without a clock, or whose TM or OT is in words that no server uses.
PerColour<std::optional<TimeRules>> stated_time_rules(const Record& record);

// What each clock shows at a node: the latest BL and OB, or WL and OW, on the way to it, or else its whole
// time. Nothing for either side when no move on the node's line has a time.
PerColour<std::optional<TimeLeft>> clocks_at(const Record& record, NodeId node);

// Replaces the times of the root and of the main line's moves.
void set_times(Record& record, const GameTimes& times);

}  // namespace ponnuki
