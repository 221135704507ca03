// The levels, as web/src/platform/engine/level-calls.ts declares them.

#include <algorithm>

#include "binding.h"
#include "campaign/progress.h"
#include "campaign/puzzle.h"
#include "game/board_view.h"
#include "game/record_json.h"
#include "wire/rules_json.h"

namespace ponnuki {
namespace {

constexpr auto kTierNames = std::to_array<std::string_view>({"starter", "tactical", "advanced", "expert"});
constexpr auto kLevelStateNames =
    std::to_array<std::string_view>({"available", "locked", "cleared", "premium"});
constexpr auto kLevelResultNames =
    std::to_array<std::string_view>({"cleared", "wonTooNarrowly", "drawn", "lost", "resigned", "outOfTime"});
constexpr auto kPuzzleAnswerNames = std::to_array<std::string_view>(
    {"captures", "passes", "onTheTarget", "onOwnStone", "diagonal", "besideTheLiberty", "farAway"});

// A later release may have more levels, and their clears are carried along.
constexpr int kMostLevels = 1000;

const Level& read_level(const JsonReader& in) {
  return *find_level(std::max(1, in.integer(1, static_cast<int>(levels().size()))));
}

Clear read_clear(const JsonReader& in) {
  return {in["level"].integer(1, kMostLevels), in["margin"].number(0, kMaxKomi), in["unaided"].flag()};
}

std::vector<Clear> read_clears(const JsonReader& in) {
  std::vector<Clear> clears;
  for (const JsonReader& item : in.items(kMostLevels)) clears.push_back(read_clear(item));
  return clears;
}

Json clear_json(const Clear& clear) {
  return {{"level", clear.level}, {"margin", clear.margin}, {"unaided", clear.unaided}};
}

Json target_json(const Level& level) {
  const Target target = target_of(level);
  const Size size = Size::square(level.side);
  return {{"stones", points_json(target.stones, size)},
          {"liberty", point_json(target.liberty, size)},
          {"libertiesAfterEscape", target.liberties_after_escape}};
}

Json list_levels(const JsonReader& in) {
  const std::vector<Clear> clears = read_clears(in["clears"]);
  const bool has_premium = in["hasPremium"].flag();
  const auto level_json = [&](const Level& level) -> Json {
    return {{"number", level.number},
            {"tier", choice_json(level.tier, kTierNames)},
            {"player", colour_json(level.player)},
            {"margin", level.margin},
            {"isPremium", level.premium},
            {"state", choice_json(state_of(level, clears, has_premium), kLevelStateNames)},
            {"board", board_view(level.start())},
            {"setup", setup_json(level.setup())},
            {"target", level.is_puzzle() ? target_json(level) : Json()}};
  };
  const std::optional<int> next = next_level(clears);
  return {{"levels", array_json(levels(), level_json)}, {"next", next ? Json(*next) : Json()}};
}

Json try_puzzle(const JsonReader& in) {
  const Level& level = read_level(in["level"]);
  if (!level.is_puzzle()) {
    in["level"].reject();
    return {};
  }
  const PuzzleAttempt attempt = attempt_puzzle(level, read_point(in["point"], Size::square(level.side)));
  return {{"answer", choice_json(attempt.answer, kPuzzleAnswerNames)},
          {"board", board_view(attempt.position)}};
}

// Null until there is a result. While counting, it is what accepting would give.
Json judge_level(const JsonReader& in) {
  const Level& level = read_level(in["level"]);
  const auto game = read_game(in["record"].json());
  if (!game || !game->state().result()) return {};
  const LevelVerdict verdict = level_verdict(level, *game->state().result());
  return {{"result", choice_json(verdict.result, kLevelResultNames)},
          {"margin", verdict.margin},
          {"shortfall", verdict.shortfall},
          {"unaided", game->record().help.empty()}};
}

Json add_clear(const JsonReader& in) {
  std::vector<Clear> clears = read_clears(in["clears"]);
  const Clear clear = read_clear(in["clear"]);
  if (const auto earlier = std::ranges::find(clears, clear.level, &Clear::level); earlier != clears.end()) {
    *earlier = best_of(*earlier, clear);
  } else {
    clears.push_back(clear);
  }
  return array_json(clears, clear_json);
}

[[gnu::constructor]] void expose_level_calls() {
  expose("listLevels", list_levels);
  expose("tryLevelPuzzle", try_puzzle);
  expose("judgeLevel", judge_level);
  expose("addClear", add_clear);
}

}  // namespace
}  // namespace ponnuki
