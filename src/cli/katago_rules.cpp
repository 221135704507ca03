#include "cli/katago_rules.h"

#include <algorithm>
#include <array>
#include <format>
#include <nlohmann/json.hpp>
#include <utility>

#include "cli/notation.h"
#include "rules/rule_names.h"
#include "sgf/sgf_values.h"

namespace ponnuki {
namespace {

// Each of these lists is in the order of the values that it names.
constexpr auto kKoValues = std::to_array<std::string_view>({"SIMPLE", "POSITIONAL", "SITUATIONAL"});
constexpr auto kScoringValues = std::to_array<std::string_view>({"AREA", "TERRITORY"});
constexpr auto kTaxValues = std::to_array<std::string_view>({"SEKI", "NONE"});
constexpr auto kBonusValues = std::to_array<std::string_view>({"0", "N-1", "N"});
constexpr auto kSwitchValues = std::to_array<std::string_view>({"false", "true"});

constexpr auto kNoGroupTax = "a tax on every group (tax ALL, stone scoring) is not supported";
constexpr auto kNoButton = "button Go (hasButton) is not supported";

template <typename Value, std::size_t Count>
std::expected<void, std::string> choose(std::string_view field, std::string_view word,
                                        const std::array<std::string_view, Count>& words, Value& value) {
  std::string choices;
  for (std::size_t index = 0; index < Count; ++index) {
    if (lower_case(std::string(word)) == lower_case(std::string(words[index]))) {
      value = static_cast<Value>(index);
      return {};
    }
    choices += std::format("{}{}", index == 0 ? "" : index + 1 == Count ? " or " : ", ", words[index]);
  }
  return std::unexpected(std::format("{} must be {}, not {}", field, choices, in_quotes(word)));
}

std::expected<void, std::string> set_field(Rules& rules, std::string_view field, std::string_view word) {
  if (field == "ko") return choose(field, word, kKoValues, rules.ko);
  if (field == "scoring" || field == "score") return choose(field, word, kScoringValues, rules.scoring);
  if (field == "suicide") return choose(field, word, kSwitchValues, rules.allows_suicide);
  if (field == "whiteHandicapBonus") return choose(field, word, kBonusValues, rules.compensation);
  if (field == "friendlyPassOk") return choose(field, word, kSwitchValues, rules.has_friendly_pass);
  if (field == "tax") {
    if (lower_case(std::string(word)) == "all") return std::unexpected(kNoGroupTax);
    return choose(field, word, kTaxValues, rules.has_points_in_seki);
  }
  if (field != "hasButton") return std::unexpected("there is no rule called " + in_quotes(field));
  bool has_button = false;
  auto chosen = choose(field, word, kSwitchValues, has_button);
  if (has_button) return std::unexpected(kNoButton);
  return chosen;
}

std::expected<Rules, std::string> read_rule_fields(std::string_view text) {
  const auto fields = nlohmann::json::parse(text, nullptr, false);
  if (!fields.is_object()) return std::unexpected("the rules are not valid JSON");
  Rules rules = Rules::of(RuleSet::TrompTaylor);
  for (const auto& [field, value] : fields.items()) {
    if (value.is_structured()) return std::unexpected(in_quotes(field) + " must have a single value");
    const auto set = set_field(rules, field, value.is_string() ? value.get<std::string>() : value.dump());
    if (!set) return std::unexpected(set.error());
  }
  if (!fields.contains("tax")) rules.has_points_in_seki = rules.scoring == Scoring::Area;
  return rules.named();
}

}  // namespace

std::string katago_rules_json(const Rules& rules) {
  const nlohmann::json fields{{"friendlyPassOk", rules.has_friendly_pass},
                              {"hasButton", false},
                              {"ko", kKoValues[std::to_underlying(rules.ko)]},
                              {"scoring", kScoringValues[std::to_underlying(rules.scoring)]},
                              {"suicide", rules.allows_suicide},
                              {"tax", kTaxValues[rules.has_points_in_seki ? 1 : 0]},
                              {"whiteHandicapBonus", kBonusValues[std::to_underlying(rules.compensation)]}};
  return fields.dump();
}

std::expected<Rules, std::string> read_katago_rules(std::string_view text) {
  if (text.contains('{')) return read_rule_fields(text);
  if (const auto rules = parse_rules(text)) return *rules;
  // KataGo's other names: aga-button, stone-scoring, ancient-area, ancient-territory, and those spelled out.
  const std::string name = lower_case(std::string(text));
  if (name.contains("button")) return std::unexpected(kNoButton);
  if (name.starts_with("stone") || name.starts_with("ancient") || name.contains("taxall"))
    return std::unexpected(kNoGroupTax);
  std::string names;
  for (int index = 0; index <= std::to_underlying(RuleSet::TrompTaylor); ++index)
    names += rules_name(Rules::of(static_cast<RuleSet>(index))) + ", ";
  return std::unexpected(std::format("{} is none of {}capture-1 to capture-{}, or KataGo's JSON",
                                     in_quotes(text), names, kMaxCapturesToWin));
}

std::expected<Rules, std::string> with_katago_rule(Rules rules, std::string_view field,
                                                   std::string_view value) {
  if (rules.is_capture_go()) return std::unexpected("capture Go has no rule that can be changed");
  return set_field(rules, field, value).transform([&] { return rules.named(); });
}

}  // namespace ponnuki
