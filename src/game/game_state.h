#pragma once

#include <expected>
#include <optional>
#include <variant>
#include <vector>

#include "game/record.h"
#include "rules/result.h"
#include "rules/score.h"

namespace ponnuki {

// Judging lasts from the second pass until the verdict arrives.
enum class Phase { Playing, Judging, Counting, Over };

// What must happen next for the game to go on.
enum class Awaited { PersonsMove, BotsMove, Verdict, Agreement, FriendsLink, Nothing };

// Why the game takes no such event now, where the rules of the board have nothing against it.
enum class OutOfPlace { NotYourTurn, Counting, GameOver, RecordFull, PlacingHandicap, Other };

using Objection = std::variant<Refusal, OutOfPlace>;

// Where a game stands after some events. It only moves forward; Game adds undo.
class GameState {
 public:
  GameState(Setup setup, Position start)
      : setup_(std::move(setup)),
        position_(std::move(start)),
        stones_to_place_(setup_.free_handicap ? setup_.handicap : 0) {}

  // Changes nothing when it objects.
  std::expected<void, Objection> apply(const Event& event);

  const Position& position() const { return position_; }
  Phase phase() const { return phase_; }
  Awaited awaited() const;
  // In a game by links, only one side may act at a time. The side that passed last has the count first, and
  // each side's acceptance hands it to the other, until one accepts it unchanged.
  Colour acting() const { return phase_ == Phase::Playing ? position_.to_move() : acting_; }
  // Whether the side that is acting has the other's acceptance of this very count.
  bool is_count_offered() const { return is_count_offered_; }
  // Whether the friend has yet to hear of the last thing that was done here.
  bool owes_link() const;
  // Of a free handicap. Each becomes a set-up stone of the position, and not one of its moves.
  int stones_to_place() const { return stones_to_place_; }
  // What came with the last move. A bot offers to resign only once.
  Remark remark() const { return remark_; }
  // The bot whose offer to resign is open.
  std::optional<Colour> offering_resignation() const;
  // Whom a press of Resign may stand for. Two people who are counting have no turns, so it may be either.
  std::vector<Colour> may_resign() const;
  bool may_stop() const { return remark_ == Remark::OpenPoints && awaited() == Awaited::PersonsMove; }
  // Until the next move: the person stopped while ahead, in a game that must be won by playing it out.
  bool was_stop_refused() const { return was_stop_refused_; }
  // Two people settle the count between them. Against a bot, the judge has the last word.
  bool may_mark_groups() const { return awaited() == Awaited::Agreement && setup_.is_two_players(); }
  // Stones that play was resumed over: they live unless they are captured.
  const std::vector<Point>& contested() const { return contested_; }
  // The gaps that sent the game back to play, until they are filled or the game is judged again.
  const std::vector<Point>& open_borders() const { return open_borders_; }
  // While counting and after: the judge's verdict as amended by resumptions and by the players.
  const Verdict& verdict() const { return verdict_; }
  // Stones whose fate in this count the players have changed.
  const std::vector<Point>& marked_by_players() const { return marked_by_players_; }
  Score count() const { return score(position_, verdict_.stones(Life::Dead), cleanup_); }
  // Final once the game is over; while counting, what accepting would give.
  std::optional<Result> result() const;

 private:
  // A count that play has been resumed from.
  struct Resumption {
    Grid grid;
    std::vector<Point> dead;
    // The stones whose capture, or survival, was to be proved.
    std::vector<Point> claimed;
    int moves_before = 0;
    bool was_disputed = false;
  };

  std::expected<void, Objection> on(const Played& played);
  bool on(const Judged& judged);
  bool on(const Toggled& toggled);
  bool on(const Disputed& disputed);
  bool on(const Accepted& accepted);
  bool on(const Resigned& resigned);
  bool on(const TimedOut& timed_out);
  bool on(const Declined& declined) const;
  bool on(const Stopped& stopped);

  std::expected<void, Objection> place_handicap_stone(Point point);
  void end_play();
  void note_cleanup(const Verdict& verdict);
  void contest(const std::vector<Point>& stones);
  void resume();
  void begin_count(Phase phase);
  void forfeit(Colour loser, Finish finish);

  Setup setup_;
  Position position_;
  int stones_to_place_;
  Phase phase_ = Phase::Playing;
  // Since the last stone or resumption.
  int passes_ = 0;
  Remark remark_ = Remark::None;
  // Outside play. Once the game is over, it is the side that ended it.
  Colour acting_ = Colour::Black;
  bool is_count_offered_ = false;
  bool has_offered_ = false;
  bool has_resumed_ = false;
  bool is_stopped_ = false;
  bool was_stop_refused_ = false;
  // Until the game is judged again.
  std::optional<Resumption> resumption_;
  Cleanup cleanup_;
  std::vector<Point> contested_;
  std::vector<Point> open_borders_;
  // Stones that the judge or either player has called dead in this count.
  std::vector<Point> called_dead_;
  std::vector<Point> marked_by_players_;
  Verdict verdict_;
  // Of a game that has ended without a count.
  std::optional<Result> result_;
};

}  // namespace ponnuki
