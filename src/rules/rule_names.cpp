#include "rules/rule_names.h"

#include <array>
#include <cctype>
#include <utility>

namespace ponnuki {
namespace {

// Each of these lists is in the order of its enumerators.
constexpr auto kRuleSetNames = std::to_array<std::string_view>(
    {"area", "japanese", "korean", "chinese", "chinese-ogs", "aga", "new-zealand", "tromp-taylor"});
constexpr auto kRecordNames = std::to_array<std::string_view>(
    {"", "Japanese", "Korean", "Chinese", "Chinese-OGS", "AGA", "NZ", "Tromp-Taylor"});
constexpr auto kKoOptions = std::to_array<std::string_view>({"koSIMPLE", "koPOSITIONAL", "koSITUATIONAL"});
constexpr auto kScoringOptions = std::to_array<std::string_view>({"scoreAREA", "scoreTERRITORY"});
constexpr auto kSekiOptions = std::to_array<std::string_view>({"taxSEKI", "taxNONE"});
constexpr auto kSuicideOptions = std::to_array<std::string_view>({"sui0", "sui1"});
constexpr auto kCompensationOptions = std::to_array<std::string_view>({"", "whbN-1", "whbN"});
constexpr auto kFriendlyPassOptions = std::to_array<std::string_view>({"", "fpok1"});

// Other names, as plain() leaves them, and what they stand for. Ing's rules are taken as KataGo takes them.
constexpr auto kOtherRuleNames = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"jp", "japanese"},
    {"jpn", "japanese"},
    {"japan", "japanese"},
    {"日本", "japanese"},
    {"kr", "korean"},
    {"kor", "korean"},
    {"korea", "korean"},
    {"한국", "korean"},
    {"cn", "chinese"},
    {"chn", "chinese"},
    {"china", "chinese"},
    {"中国", "chinese"},
    {"chinesekgs", "chinese-ogs"},
    {"bga", "aga"},
    {"french", "aga"},
    {"nz", "new-zealand"},
    {"ing", "koPOSITIONALscoreAREAtaxNONEsui1fpok1"},
    {"goe", "koPOSITIONALscoreAREAtaxNONEsui1fpok1"},
});

// In lower case, without spaces or punctuation.
std::string plain(std::string_view text) {
  std::string kept;
  for (const unsigned char letter : text) {
    if (letter > '~' || std::isalnum(letter) != 0) kept += static_cast<char>(std::tolower(letter));
  }
  return kept;
}

// Takes the longest of `options` that starts `rest` off it.
template <typename Value, std::size_t Count>
bool take_option(std::string_view& rest, const std::array<std::string_view, Count>& options, Value& value) {
  std::optional<std::size_t> longest;
  for (std::size_t index = 0; index < Count; ++index) {
    const std::string option = plain(options[index]);
    if (!rest.starts_with(option) || longest > option.size()) continue;
    longest = option.size();
    value = static_cast<Value>(index);
  }
  rest.remove_prefix(longest.value_or(0));
  return longest.has_value();
}

std::optional<Rules> parse_spelled_out(std::string_view rest) {
  Rules rules;
  const bool is_read = take_option(rest, kKoOptions, rules.ko) &&
                       take_option(rest, kScoringOptions, rules.scoring) &&
                       take_option(rest, kSekiOptions, rules.has_points_in_seki) &&
                       take_option(rest, kSuicideOptions, rules.allows_suicide) &&
                       take_option(rest, kCompensationOptions, rules.compensation) &&
                       take_option(rest, kFriendlyPassOptions, rules.has_friendly_pass);
  return is_read && rest.empty() ? std::optional(rules.named()) : std::nullopt;
}

}  // namespace

std::string rules_name(const Rules& rules) {
  if (rules.is_capture_go()) return "capture-" + std::to_string(rules.captures_to_win);
  if (rules.name == RuleSet::Custom) return spelled_out(rules);
  return std::string(kRuleSetNames[std::to_underlying(rules.name)]);
}

std::string spelled_out(const Rules& rules) {
  std::string text;
  const auto add = [&](const auto& options, auto value) { text += options[static_cast<std::size_t>(value)]; };
  add(kKoOptions, rules.ko);
  add(kScoringOptions, rules.scoring);
  add(kSekiOptions, rules.has_points_in_seki);
  add(kSuicideOptions, rules.allows_suicide);
  add(kCompensationOptions, rules.compensation);
  add(kFriendlyPassOptions, rules.has_friendly_pass);
  return text;
}

std::string record_name(const Rules& rules) {
  if (rules.name == RuleSet::Area) return spelled_out(rules);
  const std::size_t index = std::to_underlying(rules.name);
  return index < kRecordNames.size() ? std::string(kRecordNames[index]) : rules_name(rules);
}

std::optional<Rules> parse_rules(std::string_view text) {
  std::string name = plain(text);
  for (const std::string_view word : {"rules", "rule", "规则", "ルール", "룰"}) {
    if (name.ends_with(word)) name.resize(name.size() - word.size());
  }
  for (const auto& [other, meaning] : kOtherRuleNames) {
    if (name == other) name = plain(meaning);
  }
  for (std::size_t index = 0; index < kRuleSetNames.size(); ++index) {
    if (name == plain(kRuleSetNames[index])) return Rules::of(static_cast<RuleSet>(index));
  }
  for (int stones = 1; stones <= kMaxCapturesToWin; ++stones) {
    if (name == "capture" + std::to_string(stones)) return Rules::capture_go(stones);
  }
  return parse_spelled_out(name);
}

}  // namespace ponnuki
