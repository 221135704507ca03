#include "game/merge.h"

#include <algorithm>

namespace ponnuki {
namespace {

// The events that were played, and then those that Redo would bring back.
std::vector<Event> timeline(const GameRecord& record) {
  std::vector<Event> events = record.events;
  events.insert(events.end(), record.undone.rbegin(), record.undone.rend());
  return events;
}

bool is_prefix(const std::vector<Event>& start, const std::vector<Event>& whole) {
  return std::ranges::mismatch(start, whole).in1 == start.end();
}

}  // namespace

std::optional<GameRecord> merge_games(const GameRecord& own, const GameRecord& other) {
  if (own.setup != other.setup) return std::nullopt;
  if (is_prefix(other.events, timeline(own))) return own;
  if (!is_prefix(timeline(own), timeline(other))) return std::nullopt;
  GameRecord merged = other;
  for (const Colour colour : {Colour::Black, Colour::White}) {
    // Any other clock may have gained by the further moves, so there the longer copy knows best.
    const auto& rules = own.setup.clocks[colour];
    if (!rules || rules->system() != TimeSystem::Absolute) continue;
    const auto& here = own.time_left[colour];
    auto& there = merged.time_left[colour];
    if (here && (!there || here->seconds < there->seconds)) there = here;
  }
  for (const std::string& kind : own.help) {
    if (!std::ranges::contains(merged.help, kind)) merged.help.push_back(kind);
  }
  return merged;
}

}  // namespace ponnuki
