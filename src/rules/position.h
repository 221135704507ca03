#pragma once

#include <cstdint>
#include <expected>
#include <optional>
#include <span>
#include <vector>

#include "rules/board.h"
#include "rules/rules.h"

namespace ponnuki {

// Beyond any margin that the largest board allows.
inline constexpr double kMaxKomi = 1000;

enum class Refusal { OffBoard, Occupied, Suicide, Repetition };

// A board with its rules and the history that led to it, which is what superko, undo and the network need.
// Either colour may move at any time; whose turn it really is belongs to the game.
class Position {
 public:
  explicit Position(Size size, double komi = kDefaultKomi, const Rules& rules = {})
      : Position(Grid(size), Colour::Black, komi, rules) {}
  Position(const Grid& setup, Colour first, double komi, const Rules& rules = {});

  const Board& board() const { return board_; }
  const Grid& grid() const { return board_.grid(); }
  Size size() const { return board_.size(); }
  double komi() const { return komi_; }
  void set_komi(double komi) { komi_ = komi; }
  const Rules& rules() const { return rules_; }
  // The moves so far stand, whether or not the new rules would have allowed them.
  void set_rules(const Rules& rules) { rules_ = rules; }
  // The opponent of whoever moved last, unless set since.
  Colour to_move() const { return to_move_; }
  void set_to_move(Colour colour) { to_move_ = colour; }

  const Grid& setup() const { return setup_; }
  const std::vector<Move>& moves() const { return moves_; }
  int move_count() const { return static_cast<int>(moves_.size()); }
  // How many passes end the list of moves.
  int trailing_passes() const;
  // Stones that `colour` has taken.
  int captures(Colour colour) const { return captures_[colour]; }
  // The opposing stones that the last move took off.
  std::span<const Point> last_captured() const;
  // The stones, and the ko, as they stood before the last `moves_ago` moves.
  Grid grid_before(int moves_ago) const;
  Move ko_before(int moves_ago) const;

  std::expected<void, Refusal> check(Move move) const;
  bool is_legal(Move move) const { return check(move).has_value(); }
  // Whether a move on an empty point would bring back any earlier board, which simple ko allows.
  bool would_repeat(Move move) const;
  // Under simple ko: the same board and turn for the third time without a pass, as in a triple ko.
  bool is_in_long_cycle() const;
  // Without the pass, top row first.
  std::vector<Point> legal_points(Colour colour) const;

  std::expected<void, Refusal> play(Move move);
  // Also plays the suicides and repetitions that other rules allow. The point must still be empty.
  std::expected<void, Refusal> force(Move move);
  // A copy with the move forced. The point must be empty, or the pass.
  Position after(Move move) const;
  Position after(Point point) const { return after({to_move_, point}); }
  // False when there is no move to take back.
  bool undo();

 private:
  // What a move changed, so that it can be taken back.
  struct Step {
    std::uint64_t hash_before;
    Move ko_before;
    // Its stones start here in lifted_.
    int first_lifted;
    bool suicide;
  };

  std::expected<void, Refusal> check_vacant(Point point) const;
  bool breaks_ko_rule(Move move) const;
  // With `next`, only the boards on which that colour moved count.
  bool repeats_a_board(Move move, std::optional<Colour> next) const;
  void apply(Move move);
  std::span<const Point> lifted_by(int move_index) const;

  Grid setup_;
  Board board_;
  double komi_;
  Rules rules_;
  Colour to_move_;
  std::vector<Move> moves_;
  std::vector<Step> steps_;
  std::vector<Point> lifted_;
  PerColour<int> captures_;
  // A stone on a point that never lost one cannot repeat a board, which spares most superko searches.
  PointMap<bool> ever_lifted_;
};

}  // namespace ponnuki
