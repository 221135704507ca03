#include "rules/score.h"

#include <algorithm>

#include "rules/area.h"
#include "rules/handicap.h"
#include "rules/territory.h"

namespace ponnuki {
namespace {

int stones_on(const Grid& grid, Colour colour) {
  int stones = 0;
  for (const Point point : grid.points()) stones += grid[point] == stone_of(colour) ? 1 : 0;
  return stones;
}

// Who has which point, and the territory that this makes.
Score divide_board(const Grid& living, const Rules& rules) {
  Score score{.counted_by = rules.scoring, .owners = count_area(living).owners};
  if (!rules.has_points_in_seki) {
    for (const SekiGroup& group : seki_groups(living))
      score.seki_eyes.insert(score.seki_eyes.end(), group.eye_points.begin(), group.eye_points.end());
  }
  if (rules.scoring == Scoring::Territory) {
    score.false_eyes = false_eyes_to_fill(living);
    std::erase_if(score.false_eyes, [&](Point eye) { return std::ranges::contains(score.seki_eyes, eye); });
  }
  score.owners = score.owners.without(score.seki_eyes).without(score.false_eyes);
  for (const Point point : living.all(Cell::Empty)) {
    if (is_stone(score.owners[point])) ++score.tallies[colour_of(score.owners[point])].territory;
  }
  return score;
}

void count_prisoners(const Position& position, const Grid& living, Score& score) {
  for (const Colour colour : {Colour::Black, Colour::White}) {
    const int dead = stones_on(position.grid(), opponent(colour)) - stones_on(living, opponent(colour));
    score.tallies[colour].prisoners = position.captures(colour) + dead;
  }
}

// The same result as `by_area`, in the terms that are used at the board. Set-up stones other than a handicap,
// or two moves in a row, spoil the equality, and then the area is counted.
Score with_pass_stones(const Position& position, const Grid& living, const Score& by_area) {
  Score score = by_area;
  score.counted_by = Scoring::Territory;
  score.tallies.black.stones = score.tallies.white.stones = score.tallies.white.compensation = 0;
  count_prisoners(position, living, score);
  const Position game = with_handicap_set_up(position);
  for (const Move move : game.moves()) {
    if (move.point.is_pass()) ++score.tallies[opponent(move.colour)].pass_stones;
  }
  // White passes last.
  if (game.to_move() == Colour::White) ++score.tallies.black.pass_stones;
  return score.black_lead() == by_area.black_lead() ? score : by_area;
}

}  // namespace

Score score(const Position& position, const std::vector<Point>& dead, const Cleanup& cleanup) {
  const Rules& rules = position.rules();
  const Grid living = position.grid().without(dead);
  Score score = divide_board(living, rules);
  score.tallies.white.komi = position.komi();
  score.tallies.white.compensation = handicap_compensation(position);
  if (rules.scoring == Scoring::Territory) {
    count_prisoners(position, living, score);
    const PerColour<int> refunds = cleanup.refunds(living);
    for (const Colour colour : {Colour::Black, Colour::White}) score.tallies[colour].refund = refunds[colour];
    return score;
  }
  for (const Colour colour : {Colour::Black, Colour::White})
    score.tallies[colour].stones = stones_on(living, colour);
  return rules.has_pass_stones ? with_pass_stones(position, living, score) : score;
}

std::optional<Result> result_without_count(const Position& position) {
  if (position.is_in_long_cycle()) return Result{Finish::NoResult};
  if (!position.rules().is_capture_go()) return std::nullopt;
  const int black = position.captures(Colour::Black);
  const int white = position.captures(Colour::White);
  if (std::max(black, white) < position.rules().captures_to_win && position.trailing_passes() < 2)
    return std::nullopt;
  if (black == white) return Result{Finish::Capture};
  return Result{Finish::Capture, black > white ? Colour::Black : Colour::White};
}

int handicap_compensation(const Position& position) {
  if (position.rules().compensation == Compensation::None) return 0;
  const auto as_moves = std::span(position.moves()).first(handicap_move_count(position));
  const auto played = static_cast<int>(std::ranges::count(as_moves, Colour::Black, &Move::colour));
  return position.rules().compensation_for(handicap_of(position) + played);
}

double area_komi(const Position& position) {
  const double komi = position.komi() + handicap_compensation(position);
  if (position.rules().scoring == Scoring::Area) return komi;
  const auto placed = [&](Colour colour) {
    return stones_on(position.grid(), colour) + position.captures(opponent(colour));
  };
  return komi + placed(Colour::Black) - placed(Colour::White);
}

}  // namespace ponnuki
