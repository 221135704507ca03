#pragma once

#include <string_view>

#include "games.h"
#include "rules/area.h"
#include "rules/verdict.h"

namespace ponnuki {

struct Share {
  int met = 0;
  int of = 0;

  // Returns `is_met`.
  bool add(bool is_met) {
    met += is_met ? 1 : 0;
    ++of;
    return is_met;
  }
};

// Whether the judge is sure, and the side to move has no neutral point where its stone could stay.
bool is_settled(const Position& position, const Verdict& verdict);

// Whether the bot, while the other side passes, captures all that side's dead stones before it passes too.
// With Ending::MarkDead they are contested.
bool cleans_up(Position position, const Verdict& verdict, Colour cleaner, std::string_view bot_name,
               Ending ending);

}  // namespace ponnuki
