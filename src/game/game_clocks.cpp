// The part of Game that keeps its two clocks.

#include <cmath>
#include <tuple>

#include "game/game.h"

namespace ponnuki {
namespace {

// KGS, too, writes a move's time to the millisecond.
TimeLeft to_the_millisecond(TimeLeft left) {
  return {std::round(left.seconds * 1000) / 1000, left.count};
}

// What a clock showed after the last move of its player's among the events.
TimeLeft after_last_move(const std::vector<Event>& events, Colour colour, const TimeRules& rules) {
  TimeLeft left = GameClock(rules).left();
  for (const Event& event : events) {
    const auto* played = std::get_if<Played>(&event);
    if (played != nullptr && played->move.colour == colour) left = played->time_left.value_or(left);
  }
  return left;
}

}  // namespace

std::optional<GameClock> Game::clock(Colour colour) const {
  const auto& rules = record_.setup.clocks[colour];
  if (!rules) return std::nullopt;
  return GameClock(*rules, record_.time_left[colour].value_or(TimeLeft{rules->main_seconds}));
}

std::optional<Colour> Game::running_clock() const {
  const Colour colour = state_.position().to_move();
  const bool is_timed = record_.setup.strict_clock ? state_.phase() == Phase::Playing : may_pause();
  return is_timed && record_.setup.clocks[colour] ? std::optional(colour) : std::nullopt;
}

bool Game::may_pause() const {
  const Setup& setup = record_.setup;
  return (setup.clocks.black || setup.clocks.white) && !setup.strict_clock &&
         state_.phase() == Phase::Playing && !state_.position().moves().empty() &&
         !is_wound_back_from_its_end();
}

void Game::spend(double seconds) {
  const auto colour = running_clock();
  if (!colour) return;
  GameClock running = *clock(*colour);
  running.spend(seconds);
  record_.time_left[*colour] = running.left();
  if (running.has_run_out()) std::ignore = apply(TimedOut{});
}

GameTimes Game::times() const {
  GameTimes times{.rules = record_.setup.clocks};
  for (const Event& event : record_.events) {
    if (const auto* played = std::get_if<Played>(&event)) times.after_moves.push_back(played->time_left);
  }
  // The stones of a free handicap are no moves.
  times.after_moves.erase(times.after_moves.begin(),
                          times.after_moves.end() - state_.position().move_count());
  return times;
}

void Game::rewind_clocks(Colour mover) {
  for (const Colour colour : {Colour::Black, Colour::White}) {
    auto rewound = clock(colour);
    if (!rewound) continue;
    rewound->forfeit_increments(after_last_move(record_.events, colour, rewound->rules()));
    if (colour != mover) rewound->begin_turn();
    record_.time_left[colour] = rewound->left();
  }
}

std::optional<TimeLeft> Game::press_clock(Colour mover) {
  auto pressed = clock(mover);
  if (!pressed) return std::nullopt;
  pressed->press();
  record_.time_left[mover] = pressed->left();
  return to_the_millisecond(pressed->left());
}

}  // namespace ponnuki
