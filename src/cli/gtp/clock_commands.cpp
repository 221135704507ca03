#include "cli/gtp/commands.h"

namespace ponnuki::gtp {
namespace {

std::string set_time_rules(Session& session, const Arguments& arguments,
                           const std::optional<TimeRules>& rules) {
  arguments.end();
  session.time_rules = rules;
  session.reset_clocks();
  return "";
}

std::string time_settings(Session& session, Arguments& arguments) {
  const TimeRules rules{arguments.seconds("the main time"), arguments.seconds("the byo-yomi time"),
                        arguments.count("the number of byo-yomi stones")};
  // GTP says "no limit" with byo-yomi time but no stones; some programs say it with no time at all.
  const bool unlimited = rules.period_seconds > 0 ? rules.period_stones == 0 : rules.main_seconds == 0;
  return set_time_rules(session, arguments, unlimited ? std::nullopt : std::optional(rules));
}

std::string kgs_time_settings(Session& session, Arguments& arguments) {
  const std::string& system = arguments.word("the time system");
  if (system == "none") return set_time_rules(session, arguments, std::nullopt);
  if (system == "canadian") return time_settings(session, arguments);
  if (system != "absolute" && system != "byoyomi") {
    throw Failure("syntax error: the time system must be none, absolute, byoyomi or canadian, not " +
                  in_quotes(system));
  }
  TimeRules rules{arguments.seconds("the main time")};
  if (system == "byoyomi") {
    const double period = arguments.seconds("the length of a period");
    rules.periods = arguments.count("the number of periods");
    if (rules.periods > 0) rules.period_seconds = period;
  }
  return set_time_rules(session, arguments, rules);
}

std::string time_left(Session& session, Arguments& arguments) {
  const Colour colour = arguments.colour();
  const double seconds = arguments.number("the time left");
  const int count = arguments.count("the number of stones or periods");
  arguments.end();
  auto& clock = session.clocks[colour];
  // Without settings, the report is all that is known; under "no limit", programs report 0.
  if (!clock && seconds > 0) clock.emplace(TimeRules{});
  if (clock) clock->set_left(seconds, count);
  return "";
}

}  // namespace

Commands clock_commands() {
  return {
      {"time_settings", time_settings}, {"kgs-time_settings", kgs_time_settings}, {"time_left", time_left}};
}

}  // namespace ponnuki::gtp
