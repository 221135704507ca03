#include "sgf/times.h"

#include <algorithm>
#include <format>

#include "sgf/sgf_values.h"

namespace ponnuki {
namespace {

struct ClockProperties {
  const char* main_time;
  const char* overtime;
  const char* seconds_left;
  const char* count_left;
};

constexpr PerColour<ClockProperties> kClockProperties{{"TMB", "OTB", "BL", "OB"}, {"TMW", "OTW", "WL", "OW"}};

// Only a bare number: professional records write "3h" or "2시간", which are not seconds.
std::optional<double> bounded_number(std::string_view text, double most) {
  if (text.find_first_not_of("0123456789. ") != std::string_view::npos) return std::nullopt;
  const auto number = parse_sgf_number(text);
  return number && *number <= most ? number : std::nullopt;
}

// SGF leaves OT as free text. These are the forms of KGS and OGS.
std::string overtime_text(const TimeRules& rules) {
  switch (rules.system()) {
    case TimeSystem::Fischer:
      return std::format("{} fischer", rules.increment_seconds);
    case TimeSystem::ByoYomi:
      return std::format("{}x{} byo-yomi", rules.periods, rules.period_seconds);
    case TimeSystem::Canadian:
      return std::format("{}/{} Canadian", rules.period_stones, rules.period_seconds);
    case TimeSystem::Absolute:
      break;
  }
  return "";
}

// The rules but for their main time. OGS's "30 simple" is one period of byo-yomi.
std::optional<TimeRules> parse_overtime(std::string text) {
  for (char& c : text) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  if (text.empty() || text == "none") return TimeRules{};
  const std::string amounts = text.substr(0, text.find(' '));
  const std::string system = text.substr(amounts.size());
  const std::size_t sign = amounts.find_first_of("x/");
  const auto seconds =
      bounded_number(amounts.substr(sign == std::string::npos ? 0 : sign + 1), kMaxClockSeconds);
  if (!seconds || *seconds == 0) return std::nullopt;
  if (sign == std::string::npos) {
    if (system == " fischer") return TimeRules{.increment_seconds = *seconds};
    if (system == " simple") return TimeRules{.period_seconds = *seconds, .periods = 1};
    return std::nullopt;
  }
  const auto count = static_cast<int>(bounded_number(amounts.substr(0, sign), kMaxOvertimeCount).value_or(0));
  if (count == 0) return std::nullopt;
  if (system.starts_with(" byo")) return TimeRules{.period_seconds = *seconds, .periods = count};
  if (system == " canadian") return TimeRules{.period_seconds = *seconds, .period_stones = count};
  return std::nullopt;
}

std::optional<TimeRules> root_time_rules(const GameTree& tree, const char* main_time, const char* overtime) {
  const auto main_seconds = bounded_number(tree.text(GameTree::kRoot, main_time), kMaxClockSeconds);
  auto rules = parse_overtime(tree.text(GameTree::kRoot, overtime));
  if (!main_seconds || !rules) return std::nullopt;
  rules->main_seconds = *main_seconds;
  // Fox gives byo-yomi's periods in TC, and their length in TT.
  const double periods = bounded_number(tree.text(GameTree::kRoot, "TC"), kMaxOvertimeCount).value_or(0);
  const double period = bounded_number(tree.text(GameTree::kRoot, "TT"), kMaxClockSeconds).value_or(0);
  if (rules->system() == TimeSystem::Absolute && periods >= 1 && period > 0) {
    rules->periods = static_cast<int>(periods);
    rules->period_seconds = period;
  }
  return *rules == TimeRules{} ? std::nullopt : rules;
}

void set_root_time_rules(GameTree& tree, const char* main_time, const char* overtime,
                         const std::optional<TimeRules>& rules) {
  tree.set_text(GameTree::kRoot, main_time, rules ? std::format("{}", rules->main_seconds) : "");
  tree.set_text(GameTree::kRoot, overtime, rules ? overtime_text(*rules) : "");
}

std::optional<TimeLeft> stated_time_left(const GameTree& tree, NodeId node, Colour colour) {
  const ClockProperties& names = kClockProperties[colour];
  const auto seconds = bounded_number(tree.text(node, names.seconds_left), kMaxClockSeconds);
  if (!seconds) return std::nullopt;
  const auto count = bounded_number(tree.text(node, names.count_left), kMaxOvertimeCount);
  return TimeLeft{*seconds, static_cast<int>(count.value_or(0))};
}

}  // namespace

PerColour<std::optional<TimeRules>> stated_time_rules(const Record& record) {
  const auto of = [&](const ClockProperties& names) {
    return root_time_rules(record.tree(), names.main_time, names.overtime).or_else([&] {
      return root_time_rules(record.tree(), "TM", "OT");
    });
  };
  return {of(kClockProperties.black), of(kClockProperties.white)};
}

PerColour<std::optional<TimeLeft>> clocks_at(const Record& record, NodeId node) {
  const GameTree& tree = record.tree();
  const auto rules = stated_time_rules(record);
  PerColour<std::optional<TimeLeft>> clocks;
  bool is_timed = false;
  for (const Colour colour : {Colour::Black, Colour::White}) {
    if (rules[colour]) clocks[colour] = GameClock(*rules[colour]).left();
    for (const NodeId step : tree.path_to(tree.end_of_line(node))) {
      const auto left = stated_time_left(tree, step, colour);
      is_timed = is_timed || left.has_value();
      if (left && tree.depth(step) <= tree.depth(node)) clocks[colour] = left;
    }
  }
  return is_timed ? clocks : PerColour<std::optional<TimeLeft>>{};
}

void set_times(Record& record, const GameTimes& times) {
  GameTree& tree = record.tree();
  const bool are_equal = times.rules.black == times.rules.white;
  set_root_time_rules(tree, "TM", "OT", are_equal ? times.rules.black : std::nullopt);
  for (const Colour colour : {Colour::Black, Colour::White}) {
    const ClockProperties& names = kClockProperties[colour];
    set_root_time_rules(tree, names.main_time, names.overtime,
                        are_equal ? std::nullopt : times.rules[colour]);
  }
  std::size_t moves = 0;
  for (const NodeId node : tree.path_to(tree.end_of_line())) {
    const auto mover = record.mover(node);
    if (!mover || moves == times.after_moves.size()) continue;
    const std::optional<TimeLeft>& left = times.after_moves[moves++];
    const ClockProperties& names = kClockProperties[*mover];
    tree.set_text(node, names.seconds_left, left ? std::format("{}", left->seconds) : "");
    tree.set_text(node, names.count_left, left && left->in_overtime() ? std::to_string(left->count) : "");
  }
}

}  // namespace ponnuki
