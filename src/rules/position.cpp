#include "rules/position.h"

#include <algorithm>
#include <tuple>

namespace ponnuki {

Position::Position(const Grid& setup, Colour first, double komi, const Rules& rules)
    : setup_(setup), board_(setup), komi_(komi), rules_(rules), to_move_(first) {}

int Position::trailing_passes() const {
  int passes = 0;
  while (passes < move_count() && moves_[move_count() - 1 - passes].point.is_pass()) ++passes;
  return passes;
}

std::span<const Point> Position::lifted_by(int move_index) const {
  const int first = steps_[move_index].first_lifted;
  const int end =
      move_index + 1 < move_count() ? steps_[move_index + 1].first_lifted : static_cast<int>(lifted_.size());
  return std::span(lifted_).subspan(first, end - first);
}

std::span<const Point> Position::last_captured() const {
  if (steps_.empty() || steps_.back().suicide) return {};
  return lifted_by(move_count() - 1);
}

Grid Position::grid_before(int moves_ago) const {
  Grid earlier = grid();
  for (int index = move_count() - 1; index >= move_count() - moves_ago; --index) {
    const Move move = moves_[index];
    if (move.point.is_pass()) continue;
    const Cell victim = stone_of(steps_[index].suicide ? move.colour : opponent(move.colour));
    for (const Point stone : lifted_by(index)) earlier.set(stone, victim);
    earlier.set(move.point, Cell::Empty);
  }
  return earlier;
}

Move Position::ko_before(int moves_ago) const {
  return moves_ago == 0 ? board_.ko() : steps_[move_count() - moves_ago].ko_before;
}

std::expected<void, Refusal> Position::check_vacant(Point point) const {
  if (point.is_pass() || board_[point] == Cell::Empty) return {};
  return std::unexpected(board_[point] == Cell::Edge ? Refusal::OffBoard : Refusal::Occupied);
}

std::expected<void, Refusal> Position::check(Move move) const {
  if (board_[move.point] != Cell::Empty) return check_vacant(move.point);
  if (board_.is_suicide(move) && (!rules_.allows_suicide || board_.chain_size_after(move) == 1))
    return std::unexpected(Refusal::Suicide);
  if (breaks_ko_rule(move)) return std::unexpected(Refusal::Repetition);
  return {};
}

bool Position::breaks_ko_rule(Move move) const {
  if (rules_.ko == KoRule::Simple) return move == board_.ko();
  return repeats_a_board(
      move, rules_.ko == KoRule::Situational ? std::optional(opponent(move.colour)) : std::nullopt);
}

bool Position::would_repeat(Move move) const {
  return repeats_a_board(move, std::nullopt);
}

bool Position::repeats_a_board(Move move, std::optional<Colour> next) const {
  if (!ever_lifted_[move.point] && !(rules_.allows_suicide && board_.is_suicide(move))) return false;
  const std::uint64_t hash = board_.hash_after(move);
  for (int index = 0; index < move_count(); ++index) {
    if (steps_[index].hash_before == hash && (!next || next == moves_[index].colour)) return true;
  }
  return false;
}

bool Position::is_in_long_cycle() const {
  if (rules_.ko != KoRule::Simple) return false;
  int times_before = 0;
  for (int index = move_count() - 1; index >= 0 && !moves_[index].point.is_pass(); --index) {
    if (steps_[index].hash_before == board_.hash() && moves_[index].colour == to_move_) ++times_before;
  }
  return times_before >= 2;
}

std::vector<Point> Position::legal_points(Colour colour) const {
  std::vector<Point> legal;
  for (const Point point : size().points()) {
    if (is_legal({colour, point})) legal.push_back(point);
  }
  return legal;
}

std::expected<void, Refusal> Position::play(Move move) {
  const auto allowed = check(move);
  if (allowed) apply(move);
  return allowed;
}

std::expected<void, Refusal> Position::force(Move move) {
  const auto allowed = check_vacant(move.point);
  if (allowed) apply(move);
  return allowed;
}

Position Position::after(Move move) const {
  Position next = *this;
  std::ignore = next.force(move);
  return next;
}

void Position::apply(Move move) {
  Step step{board_.hash(), board_.ko(), static_cast<int>(lifted_.size()), false};
  const std::size_t empty_before = board_.empty_points().size();
  board_.play(move);
  if (!move.point.is_pass()) {
    // The board appends the points that it empties, after taking out the one played.
    const auto lifted = board_.empty_points().subspan(empty_before - 1);
    step.suicide = board_[move.point] == Cell::Empty;
    captures_[step.suicide ? opponent(move.colour) : move.colour] += static_cast<int>(lifted.size());
    for (const Point stone : lifted) {
      lifted_.push_back(stone);
      ever_lifted_[stone] = true;
    }
  }
  moves_.push_back(move);
  steps_.push_back(step);
  to_move_ = opponent(move.colour);
}

bool Position::undo() {
  if (moves_.empty()) return false;
  const Step step = steps_.back();
  to_move_ = moves_.back().colour;
  board_ = Board(grid_before(1), step.ko_before);
  captures_[step.suicide ? opponent(to_move_) : to_move_] -=
      static_cast<int>(lifted_.size()) - step.first_lifted;
  lifted_.resize(step.first_lifted);
  moves_.pop_back();
  steps_.pop_back();
  return true;
}

}  // namespace ponnuki
