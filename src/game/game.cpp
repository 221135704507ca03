#include "game/game.h"

#include <algorithm>
#include <ranges>
#include <tuple>

namespace ponnuki {

std::expected<Game, std::string> Game::replay(GameRecord record) {
  auto start = starting_position(record.setup);
  if (!start) return std::unexpected(start.error() + " is not valid");
  GameState state(record.setup, std::move(*start));
  for (std::size_t i = 0; i < record.events.size(); ++i) {
    if (!state.apply(record.events[i])) {
      return std::unexpected("event " + std::to_string(i + 1) + " cannot have happened");
    }
  }
  GameState redone = state;
  for (const Event& event : std::views::reverse(record.undone)) {
    if (!redone.apply(event)) return std::unexpected("an undone event cannot have happened");
  }
  return Game(std::move(record), std::move(state));
}

std::expected<void, Objection> Game::apply(const Event& event) {
  if (record_.events.size() >= kMaxEvents) return std::unexpected(OutOfPlace{});
  const auto applied = state_.apply(event);
  if (applied) {
    record_.events.push_back(event);
    record_.undone.clear();
  }
  return applied;
}

bool Game::is_persons_turn(const Event& event) const {
  if (const auto* played = std::get_if<Played>(&event)) return record_.setup.is_person(played->move.colour);
  const auto* resigned = std::get_if<Resigned>(&event);
  return resigned != nullptr && record_.setup.is_person(resigned->colour);
}

bool Game::can_undo() const {
  if (state_.result() && state_.result()->finish == Finish::Time) return false;
  return std::ranges::any_of(record_.events, [&](const Event& event) { return is_persons_turn(event); });
}

void Game::undo() {
  if (!can_undo()) return;
  do {
    record_.undone.push_back(std::move(record_.events.back()));
    record_.events.pop_back();
  } while (!is_persons_turn(record_.undone.back()));
  note_help("undo");
  state_ = replay(record_)->state_;
}

void Game::redo() {
  while (can_redo()) {
    // Replay has checked that it fits.
    std::ignore = state_.apply(record_.undone.back());
    record_.events.push_back(std::move(record_.undone.back()));
    record_.undone.pop_back();
    if (can_redo() && is_persons_turn(record_.undone.back())) return;
  }
}

void Game::note_help(const std::string& kind) {
  if (!std::ranges::contains(record_.help, kind)) record_.help.push_back(kind);
}

bool Game::is_clock_running() const {
  return record_.setup.clock_seconds && state_.phase() == Phase::Playing &&
         record_.setup.is_person(state_.position().to_move());
}

std::optional<double> Game::seconds_left() const {
  return record_.setup.clock_seconds.transform([&](double all) { return all - record_.seconds_used; });
}

void Game::spend(double seconds) {
  if (!is_clock_running()) return;
  record_.seconds_used = std::min(record_.seconds_used + seconds, *record_.setup.clock_seconds);
  if (*seconds_left() <= 0) std::ignore = apply(TimedOut{});
}

}  // namespace ponnuki
