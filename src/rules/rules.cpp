#include "rules/rules.h"

#include <utility>

namespace ponnuki {
namespace {

constexpr double kTerritoryKomi = 6.5;
constexpr double kNewZealandKomi = 7;

}  // namespace

Rules Rules::of(RuleSet name) {
  switch (name) {
    case RuleSet::Japanese:
    case RuleSet::Korean:
      return {.name = name, .scoring = Scoring::Territory, .ko = KoRule::Simple, .has_points_in_seki = false};
    case RuleSet::Chinese:
      return {
          .name = name, .ko = KoRule::Simple, .compensation = Compensation::All, .has_friendly_pass = true};
    case RuleSet::ChineseOgs:
      return {.name = name, .compensation = Compensation::All, .has_friendly_pass = true};
    case RuleSet::Aga:
      return {.name = name,
              .ko = KoRule::Situational,
              .compensation = Compensation::AllButOne,
              .has_pass_stones = true,
              .has_friendly_pass = true};
    case RuleSet::NewZealand:
      return {.name = name, .ko = KoRule::Situational, .allows_suicide = true, .has_friendly_pass = true};
    case RuleSet::TrompTaylor:
      return {.name = name, .allows_suicide = true};
    case RuleSet::CaptureGo:
      return capture_go(1);
    case RuleSet::Area:
    case RuleSet::Custom:
      break;
  }
  return {.name = name};
}

Rules Rules::named() const {
  if (is_capture_go()) return capture_go(captures_to_win);
  Rules same = *this;
  for (int index = 0; index <= std::to_underlying(RuleSet::TrompTaylor); ++index) {
    const Rules preset = of(static_cast<RuleSet>(index));
    same.name = preset.name;
    same.has_pass_stones = preset.has_pass_stones;
    if (same == preset) return preset;
  }
  same.name = RuleSet::Custom;
  return same;
}

double Rules::usual_komi(int handicap) const {
  if (is_capture_go()) return 0;
  if (handicap > 0) return kHandicapKomi;
  if (name == RuleSet::NewZealand) return kNewZealandKomi;
  return scoring == Scoring::Territory ? kTerritoryKomi : kDefaultKomi;
}

int Rules::compensation_for(int handicap) const {
  // One stone is just Black's first move.
  if (handicap < 2 || compensation == Compensation::None) return 0;
  return compensation == Compensation::All ? handicap : handicap - 1;
}

}  // namespace ponnuki
