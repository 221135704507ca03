#include "campaign/match_me.h"

#include <algorithm>

namespace ponnuki {

std::string rung_bot(int rung) {
  return "rung-" + std::to_string(rung);
}

std::optional<int> rung_of(std::string_view bot) {
  for (int rung = 1; rung <= kTopRung; ++rung) {
    if (bot == rung_bot(rung)) return rung;
  }
  return std::nullopt;
}

int next_rung(std::span<const MatchedGame> games) {
  if (games.empty()) return kStartingRung;
  constexpr std::size_t kRun = 3;
  const MatchedGame& last = games.back();
  const bool unbeaten = !std::ranges::contains(games, MatchResult::Lost, &MatchedGame::result);
  const bool on_a_run =
      games.size() >= kRun && std::ranges::count(games.last(kRun), last.result, &MatchedGame::result) == kRun;
  const int step = unbeaten || on_a_run ? 2 : 1;
  int rung = std::clamp(last.rung, 1, kTopRung);
  if (last.result == MatchResult::Won) rung += step;
  if (last.result == MatchResult::Lost) rung -= step;
  return std::clamp(rung, 1, kTopRung);
}

}  // namespace ponnuki
