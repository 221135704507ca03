#pragma once

#include <expected>
#include <optional>
#include <string>

#include "game/game_state.h"

namespace ponnuki {

inline constexpr std::size_t kMaxEvents = 20'000;

// A record and the state that it leads to, kept in step.
class Game {
 public:
  // Fails with what is wrong in the record.
  static std::expected<Game, std::string> replay(GameRecord record);

  const GameRecord& record() const { return record_; }
  const GameState& state() const { return state_; }

  // Changes nothing when it objects.
  std::expected<void, Objection> apply(const Event& event);

  // Back to before a person's last move or resignation. A loss on time is final.
  bool can_undo() const;
  void undo();
  bool can_redo() const { return !record_.undone.empty(); }
  void redo();

  void note_help(const std::string& kind);

  // The clock runs only while a person is to move.
  bool is_clock_running() const;
  std::optional<double> seconds_left() const;
  // Loses the game at zero. Does nothing unless the clock is running.
  void spend(double seconds);

 private:
  Game(GameRecord record, GameState state) : record_(std::move(record)), state_(std::move(state)) {}

  bool is_persons_turn(const Event& event) const;

  GameRecord record_;
  GameState state_;
};

}  // namespace ponnuki
