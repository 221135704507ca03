#pragma once

#include <expected>
#include <optional>
#include <string>

#include "game/game_state.h"

namespace ponnuki {

// A game with this many events takes no more, but for those that end it. No real game comes near: the limit
// keeps a damaged or hostile record quick to replay.
inline constexpr std::size_t kMaxEvents = 20'000;
// The verdict, and then its acceptance or a resignation.
inline constexpr std::size_t kMaxClosingEvents = 2;

// The record holds an event that cannot have happened. They count from 1, on through the undone ones.
struct ImpossibleEvent {
  std::size_t number = 0;

  bool operator==(const ImpossibleEvent&) const = default;
};

using ReplayFault = std::variant<SetupFault, ImpossibleEvent>;

// A record and the state that it leads to, kept in step.
class Game {
 public:
  static std::expected<Game, ReplayFault> replay(GameRecord record);
  // A bot with a free handicap places it at once.
  static std::expected<Game, SetupFault> start(const Setup& setup);

  const GameRecord& record() const { return record_; }
  const GameState& state() const { return state_; }

  // Changes nothing when it objects.
  std::expected<void, Objection> apply(const Event& event);
  // A stone or a pass by whichever person may be pointing at the board.
  std::expected<void, Objection> play(Point point);

  // Gives the bot's seat to another bot. Does nothing when two people play.
  void change_bot(const std::string& bot);

  // Whether a person has played here, even if they have taken it all back.
  bool has_begun() const;
  // Whether a person has just moved, and a coach may still offer to take that move back.
  bool is_fresh_from_person() const;

  // Back to before a person's last move or resignation. A loss on time is final, and so is whatever a friend
  // has answered. Only looking back is no help: "undo" is noted once the game goes on from the earlier
  // position.
  bool can_undo() const;
  void undo();
  bool can_redo() const { return !record_.undone.empty(); }
  void redo();

  // Help is not held against a game that is already decided and has only been wound back.
  void note_help(const std::string& kind);

  // Nothing for a side without one. Undo and Redo leave the clocks as they are.
  std::optional<GameClock> clock(Colour colour) const;
  // Whose clock runs: that of the side to move. Unless it is strict, it waits for the game's first move, and
  // stands still while the players look back over a finished game.
  std::optional<Colour> running_clock() const;
  // Whether the page may stop the clocks and hide the board: also while a side without a clock is to move.
  bool may_pause() const;
  // Takes time off the running clock, if there is one. At zero the game is lost.
  void spend(double seconds);
  GameTimes times() const;

 private:
  Game(GameRecord record, GameState state) : record_(std::move(record)), state_(std::move(state)) {}

  // A person's move, resignation or stop: the events that Undo and Redo stop at.
  bool is_persons_turn(const Event& event) const;
  bool is_wound_back_from_its_end() const;
  // Both are called once a move by `mover` has been accepted, and before it joins the record.
  void rewind_clocks(Colour mover);
  std::optional<TimeLeft> press_clock(Colour mover);

  GameRecord record_;
  GameState state_;
};

}  // namespace ponnuki
