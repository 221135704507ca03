#include "game/game.h"

#include <algorithm>
#include <ranges>
#include <tuple>

#include "rules/handicap.h"

namespace ponnuki {
namespace {

bool leads_to_the_end(const Event& event) {
  return std::holds_alternative<Judged>(event) || std::holds_alternative<Accepted>(event) ||
         std::holds_alternative<Resigned>(event) || std::holds_alternative<TimedOut>(event);
}

}  // namespace

std::expected<Game, ReplayFault> Game::replay(GameRecord record) {
  auto start = starting_position(record.setup);
  if (!start) return std::unexpected(start.error());
  GameState state(record.setup, std::move(*start));
  std::size_t number = 0;
  for (const Event& event : record.events) {
    ++number;
    if (!state.apply(event)) return std::unexpected(ImpossibleEvent{number});
  }
  GameState redone = state;
  for (const Event& event : std::views::reverse(record.undone)) {
    ++number;
    if (!redone.apply(event)) return std::unexpected(ImpossibleEvent{number});
  }
  return Game(std::move(record), std::move(state));
}

std::expected<Game, SetupFault> Game::start(const Setup& setup) {
  auto game = replay({.setup = setup});
  if (!game) return std::unexpected(std::get<SetupFault>(game.error()));
  if (game->state().stones_to_place() == 0) return *std::move(game);
  if (setup.handicap > max_handicap(setup.size, true)) return std::unexpected(SetupFault::Handicap);
  if (!setup.is_person(Colour::Black)) {
    for (const Point point : free_handicap(setup.size, setup.handicap))
      std::ignore = game->apply(Played{{Colour::Black, point}});
  }
  return *std::move(game);
}

std::expected<void, Objection> Game::apply(const Event& event) {
  if (record_.events.size() >= kMaxEvents && !leads_to_the_end(event)) {
    return std::unexpected(OutOfPlace::RecordFull);
  }
  if (state_.awaited() == Awaited::FriendsLink) return std::unexpected(OutOfPlace::NotYourTurn);
  const bool is_placing = state_.stones_to_place() > 0;
  const auto applied = state_.apply(event);
  if (!applied) return applied;
  Event stored = event;
  if (auto* played = std::get_if<Played>(&stored)) {
    if (can_redo()) rewind_clocks(played->move.colour);
    played->time_left = is_placing ? std::nullopt : press_clock(played->move.colour);
  }
  record_.events.push_back(std::move(stored));
  if (can_redo()) {
    record_.undone.clear();
    note_help("undo");
  }
  // A lead on an unfinished board says little. Where the game is played to the count, it wins nothing anyway.
  if (std::holds_alternative<Stopped>(event) && !record_.setup.to_the_count) note_help("stop");
  return {};
}

std::expected<void, Objection> Game::play(Point point) {
  return apply(Played{{solo_colour(record_.setup.seats).value_or(state_.position().to_move()), point}});
}

void Game::change_bot(const std::string& bot) {
  const auto solo = solo_colour(record_.setup.seats);
  if (!solo || bot.empty()) return;
  // A game against two opponents says nothing of the player's rank.
  if (std::ranges::contains(state_.position().moves(), opponent(*solo), &Move::colour)) note_help("opponent");
  record_.setup.seats = seats_for(*solo, {bot});
  record_.setup.pairing = Pairing::Chosen;
  state_ = replay(record_)->state_;
}

bool Game::has_begun() const {
  return can_undo() || can_redo() || state_.phase() == Phase::Over ||
         (record_.setup.remote && !record_.events.empty());
}

bool Game::is_fresh_from_person() const {
  return state_.phase() == Phase::Playing && !can_redo() && !record_.events.empty() &&
         !record_.setup.remote && is_persons_turn(record_.events.back());
}

bool Game::is_persons_turn(const Event& event) const {
  const auto is_here = [&](Colour colour) {
    return record_.setup.is_person(colour) && colour != record_.setup.remote;
  };
  if (const auto* played = std::get_if<Played>(&event)) return is_here(played->move.colour);
  if (std::holds_alternative<Stopped>(event)) return true;
  const auto* resigned = std::get_if<Resigned>(&event);
  return resigned != nullptr && is_here(resigned->colour);
}

bool Game::can_undo() const {
  if (record_.events.empty() || std::holds_alternative<TimedOut>(record_.events.back())) return false;
  if (record_.setup.remote) return is_persons_turn(record_.events.back());
  return std::ranges::any_of(record_.events, [&](const Event& event) { return is_persons_turn(event); });
}

void Game::undo() {
  if (!can_undo()) return;
  do {
    record_.undone.push_back(std::move(record_.events.back()));
    record_.events.pop_back();
  } while (!is_persons_turn(record_.undone.back()));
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

bool Game::is_wound_back_from_its_end() const {
  if (!can_redo()) return false;
  GameState redone = state_;
  for (const Event& event : std::views::reverse(record_.undone)) std::ignore = redone.apply(event);
  return redone.phase() == Phase::Over;
}

void Game::note_help(const std::string& kind) {
  if (!is_wound_back_from_its_end() && !std::ranges::contains(record_.help, kind))
    record_.help.push_back(kind);
}

}  // namespace ponnuki
