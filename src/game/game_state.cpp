#include "game/game_state.h"

#include <algorithm>
#include <span>
#include <type_traits>

#include "rules/handicap.h"

namespace ponnuki {
namespace {

// Every stone on the board is in exactly one group, of its own colour.
bool fits(const Verdict& verdict, const Grid& grid) {
  Grid rest = grid;
  for (const GroupVerdict& group : verdict.groups) {
    for (const Point stone : group.stones) {
      if (rest[stone] != stone_of(group.colour)) return false;
      rest.set(stone, Cell::Empty);
    }
  }
  return rest == Grid(grid.size());
}

}  // namespace

std::expected<void, Objection> GameState::apply(const Event& event) {
  return std::visit(
      [this]<typename Kind>(const Kind& kind) -> std::expected<void, Objection> {
        if constexpr (std::is_same_v<Kind, Played>) {
          return on(kind);
        } else {
          if (!on(kind)) return std::unexpected(OutOfPlace::Other);
          remark_ = Remark::None;
          return {};
        }
      },
      event);
}

Awaited GameState::awaited() const {
  if (phase_ == Phase::Over) return Awaited::Nothing;
  if (acting() == setup_.remote) return Awaited::FriendsLink;
  if (phase_ == Phase::Judging) return Awaited::Verdict;
  if (phase_ == Phase::Counting) return Awaited::Agreement;
  return setup_.is_person(position_.to_move()) ? Awaited::PersonsMove : Awaited::BotsMove;
}

bool GameState::owes_link() const {
  return setup_.remote && (acting() == setup_.remote) != (phase_ == Phase::Over);
}

std::optional<Colour> GameState::offering_resignation() const {
  if (remark_ != Remark::OffersResignation) return std::nullopt;
  return position_.moves().back().colour;
}

std::vector<Colour> GameState::may_resign() const {
  if (phase_ == Phase::Over || awaited() == Awaited::FriendsLink) return {};
  if (const auto solo = setup_.only_one_here()) return {*solo};
  if (phase_ == Phase::Playing) return {position_.to_move()};
  return {Colour::Black, Colour::White};
}

std::optional<Result> GameState::result() const {
  if (result_ || phase_ == Phase::Playing || phase_ == Phase::Judging) return result_;
  return Result::of_count(count().black_lead());
}

std::expected<void, Objection> GameState::on(const Played& played) {
  const Move move = played.move;
  if (phase_ == Phase::Over) return std::unexpected(OutOfPlace::GameOver);
  if (phase_ != Phase::Playing) return std::unexpected(OutOfPlace::Counting);
  if (move.colour != position_.to_move()) return std::unexpected(OutOfPlace::NotYourTurn);
  if (stones_to_place_ > 0) return place_handicap_stone(move.point);
  if (const auto allowed = position_.play(move); !allowed) return std::unexpected(allowed.error());

  acting_ = move.colour;
  was_stop_refused_ = false;
  result_ = result_without_count(position_);
  if (result_) {
    remark_ = Remark::None;
    phase_ = Phase::Over;
    return {};
  }
  remark_ = setup_.is_person(move.colour) ? Remark::None : played.remark;
  if (remark_ == Remark::OffersResignation) {
    if (has_offered_ || setup_.to_the_count) remark_ = Remark::None;
    has_offered_ = true;
  }
  std::erase_if(contested_, [&](Point stone) { return position_.grid()[stone] == Cell::Empty; });
  std::erase(open_borders_, move.point);

  passes_ = move.point.is_pass() ? passes_ + 1 : 0;
  if (passes_ >= 2) end_play();
  return {};
}

std::expected<void, Objection> GameState::place_handicap_stone(Point point) {
  if (point.is_pass()) return std::unexpected(OutOfPlace::PlacingHandicap);
  if (const auto allowed = position_.check({Colour::Black, point}); !allowed)
    return std::unexpected(allowed.error());
  std::vector<Point> stones = position_.grid().all(Cell::Black);
  stones.push_back(point);
  position_ = handicap_position(setup_.size, stones, setup_.komi, setup_.rules);
  if (--stones_to_place_ > 0) position_.set_to_move(Colour::Black);
  return {};
}

void GameState::end_play() {
  open_borders_.clear();
  if (setup_.ending == Ending::AsItStands) {
    begin_count(Phase::Over);
  } else {
    phase_ = Phase::Judging;
  }
}

bool GameState::on(const Judged& judged) {
  if (phase_ != Phase::Judging || !fits(judged.verdict, position_.grid())) return false;
  note_cleanup(judged.verdict);
  // Doubt sends a game back only once, so that it always ends.
  if (!judged.verdict.is_sure() && !has_resumed_ && !is_stopped_) {
    contest(judged.verdict.unsettled_stones());
    resumption_ = {position_.grid(), judged.verdict.stones(Life::Dead), contested_, position_.move_count()};
    open_borders_ = judged.verdict.open_borders;
    resume();
    return true;
  }
  verdict_ = judged.verdict;
  for (GroupVerdict& group : verdict_.groups) {
    const bool is_contested = std::ranges::any_of(
        group.stones, [&](Point stone) { return std::ranges::contains(contested_, stone); });
    if (group.life == Life::Dead && (group.unsettled || is_contested)) {
      group = {.colour = group.colour, .stones = group.stones, .life = Life::Alive, .unsettled = true};
    }
  }
  called_dead_ = verdict_.stones(Life::Dead);
  begin_count(Phase::Counting);
  return true;
}

// A person who disputes a count cannot always say which stones they mean, so those that they have since
// killed are taken to have been claimed too.
void GameState::note_cleanup(const Verdict& verdict) {
  if (!resumption_) return;
  auto& [grid, dead, claimed, moves_before, was_disputed] = *resumption_;
  const Grid living = position_.grid().without(verdict.stones(Life::Dead));
  for (const Point point : grid.points()) {
    if (was_disputed && is_stone(grid[point]) && living[point] != grid[point]) claimed.push_back(point);
  }
  cleanup_.begin(grid, dead, claimed);
  for (const Move move : std::span(position_.moves()).subspan(moves_before)) cleanup_.note(move);
  resumption_.reset();
}

bool GameState::on(const Toggled& toggled) {
  if (phase_ != Phase::Counting || !setup_.is_two_players()) return false;
  for (GroupVerdict& group : verdict_.groups) {
    if (!std::ranges::contains(group.stones, toggled.stone)) continue;
    // The judge's reasons no longer explain it.
    group = {.colour = group.colour,
             .stones = group.stones,
             .life = group.life == Life::Dead ? Life::Alive : Life::Dead};
    called_dead_.insert(called_dead_.end(), group.stones.begin(), group.stones.end());
    marked_by_players_.insert(marked_by_players_.end(), group.stones.begin(), group.stones.end());
    is_count_offered_ = false;
    return true;
  }
  return false;
}

bool GameState::on(const Disputed& /*disputed*/) {
  if (phase_ != Phase::Counting) return false;
  resumption_ = {position_.grid(), verdict_.stones(Life::Dead), called_dead_, position_.move_count(), true};
  // Nobody disputes that a bot's dead stones are dead, so the person need not capture those.
  std::erase_if(called_dead_,
                [&](Point stone) { return !setup_.is_person(colour_of(position_.grid()[stone])); });
  contest(called_dead_);
  resume();
  return true;
}

bool GameState::on(const Accepted& /*accepted*/) {
  if (phase_ != Phase::Counting) return false;
  if (setup_.remote && !is_count_offered_) {
    is_count_offered_ = true;
    acting_ = opponent(acting_);
  } else {
    phase_ = Phase::Over;
  }
  return true;
}

bool GameState::on(const Resigned& resigned) {
  if (phase_ == Phase::Over) return false;
  if (!setup_.is_person(resigned.colour) && offering_resignation() != resigned.colour) return false;
  if (setup_.remote && resigned.colour != acting()) return false;
  acting_ = resigned.colour;
  forfeit(resigned.colour, Finish::Resignation);
  return true;
}

bool GameState::on(const TimedOut& /*timed_out*/) {
  if (phase_ != Phase::Playing || !setup_.clocks[position_.to_move()]) return false;
  forfeit(position_.to_move(), Finish::Time);
  return true;
}

// apply() withdraws the offer, as it does after any event but a move.
bool GameState::on(const Declined& /*declined*/) const {
  return offering_resignation().has_value();
}

bool GameState::on(const Stopped& /*stopped*/) {
  if (!may_stop()) return false;
  is_stopped_ = true;
  end_play();
  return true;
}

void GameState::contest(const std::vector<Point>& stones) {
  for (const Point stone : stones) {
    if (!std::ranges::contains(contested_, stone)) contested_.push_back(stone);
  }
}

void GameState::resume() {
  phase_ = Phase::Playing;
  passes_ = 0;
  has_resumed_ = has_resumed_ || !is_stopped_;
  is_stopped_ = false;
  is_count_offered_ = false;
  verdict_ = {};
  marked_by_players_.clear();
  if (!setup_.is_person(position_.to_move())) position_.set_to_move(opponent(position_.to_move()));
}

void GameState::begin_count(Phase phase) {
  phase_ = phase;
  // On an empty board White leads by komi, and such a lead must not clear a level.
  if (is_stopped_ && setup_.to_the_count && result()->winner == solo_colour(setup_.seats)) {
    resume();
    was_stop_refused_ = true;
  }
}

void GameState::forfeit(Colour loser, Finish finish) {
  phase_ = Phase::Over;
  result_ = Result{finish, opponent(loser)};
}

}  // namespace ponnuki
