#pragma once

#include <cstdint>

namespace ponnuki {

// The usual komi under the default rules, and in a handicap game under any.
inline constexpr double kDefaultKomi = 7.5;
inline constexpr double kHandicapKomi = 0.5;
// Capture Go is a game for a few minutes, which more stones than this would not be.
inline constexpr int kMaxCapturesToWin = 20;

// The rule sets that have a name. Area is the default. Custom is any other choice of the options below.
enum class RuleSet : std::uint8_t {
  Area,
  Japanese,
  Korean,
  Chinese,
  ChineseOgs,
  Aga,
  NewZealand,
  TrompTaylor,
  CaptureGo,
  Custom,
};

// Area counts stones and the points that they surround. Territory counts those points and prisoners.
enum class Scoring : std::uint8_t { Area, Territory };

// What a move may not bring back: the board of one move ago, any earlier board, or any earlier board with the
// same side to move.
enum class KoRule : std::uint8_t { Simple, Positional, Situational };

// Which of Black's handicap stones give White a point each.
enum class Compensation : std::uint8_t { None, AllButOne, All };

// How a game is finished: dead stones are scored for the other side, or every stone counts.
enum class Ending : std::uint8_t { MarkDead, AsItStands };

// All in which rule sets differ, but for komi, which each game chooses.
struct Rules {
  RuleSet name = RuleSet::Area;
  Scoring scoring = Scoring::Area;
  KoRule ko = KoRule::Positional;
  // Of two or more stones. A single stone's would only be a pass.
  bool allows_suicide = false;
  bool has_points_in_seki = true;
  Compensation compensation = Compensation::None;
  // A pass hands over a prisoner and White passes last, so that a count of territory gives the area result.
  bool has_pass_stones = false;
  // KataGo's friendlyPassOk. It changes only what the network is told after a pass.
  bool has_friendly_pass = false;
  // In capture Go, whoever first takes this many stones wins. Otherwise 0.
  int captures_to_win = 0;

  // The options of each are those that KataGo gives it.
  static Rules of(RuleSet name);
  static Rules capture_go(int stones) { return {.name = RuleSet::CaptureGo, .captures_to_win = stones}; }

  // These options under the name of the first rule set that has them, or else as Custom. Pass stones are not
  // compared, since KataGo does not know them.
  Rules named() const;

  bool is_capture_go() const { return captures_to_win > 0; }
  double usual_komi(int handicap = 0) const;
  Ending usual_ending() const { return name == RuleSet::TrompTaylor ? Ending::AsItStands : Ending::MarkDead; }
  int compensation_for(int handicap) const;

  bool operator==(const Rules&) const = default;
};

}  // namespace ponnuki
