#include "planting.h"

#include <cmath>

#include "plain_rules.h"
#include "referee.h"
#include "rules/area.h"

namespace ponnuki {
namespace {

constexpr float kPlantedLoss = 5;
constexpr int kMovesAfterwards = 8;
constexpr int kFarAway = 4;
// The fewest stones that count as a group, and how surely they must be held to be alive or dead.
constexpr int kGroup = 4;
constexpr float kSurelyHeld = 0.6F;

// Varied in the opening and careful after it, so that the game is not full of other blunders.
Point sample_move(const Position& position, Evaluator& player, Random& random) {
  std::vector<float> weights =
      player.evaluate({.position = &position, .symmetry = random.below(kSymmetries)}).policy;
  const float sharpness = position.move_count() < position.size().width ? 1.5F : 4;
  double total = 0;
  for (float& weight : weights) total += weight = std::pow(std::max(0.0F, weight), sharpness);
  double left = random.fraction() * total;
  for (int offset = 0; offset < position.size().area(); ++offset) {
    left -= weights[offset];
    if (left < 0) return position.size().point_at(offset);
  }
  return Point::pass();
}

// The mistakes that one position offers.
class Planter {
 public:
  Planter(const Position& position, Evaluator& referee, Random& random)
      : position_(position),
        grid_(position.grid()),
        mover_(position.to_move()),
        referee_(referee),
        random_(random) {}

  std::optional<Point> mistake(Cause kind) {
    const std::optional<Point> point = candidate(kind);
    if (!point || !position_.is_legal({mover_, *point})) return std::nullopt;
    const float loss = opinion_after(opinion().favourite()).lead() - opinion_after(*point).lead();
    if (loss < kPlantedLoss) return std::nullopt;
    const Outcomes searched{
        .right = Opinion::considered(referee_, position_.after(opinion().favourite()), mover_),
        .wrong = Opinion::considered(referee_, position_.after(*point), mover_)};
    const bool is_confirmed =
        searched.right.lead() - searched.wrong.lead() >= kPlantedLoss && fates_fit(kind, searched);
    return is_confirmed ? point : std::nullopt;
  }

  // One atari is not yet a chase, so that mistake is planted a step into the ladder: the position there.
  std::optional<Position> begin_chase() {
    for (const Point point : position_.legal_points(mover_)) {
      for (const Point stone : grid_.adjacent({point}, stone_of(opponent(mover_)))) {
        if (!chases_in_vain(stone, point, 3)) continue;
        const Position atari = position_.after(point);
        return atari.after(plain::liberties(atari.grid(), stone)[0]);
      }
    }
    return std::nullopt;
  }

 private:
  // After the referee's move, and after the mistake.
  struct Outcomes {
    Opinion right;
    Opinion wrong;
  };

  std::optional<Point> candidate(Cause kind) {
    const std::vector<Point> own = stones_in_atari(mover_);
    const std::vector<Point> theirs = stones_in_atari(opponent(mover_));
    // With a second urgent matter on the board there would be two right answers.
    const auto is_urgent = [&](Point stone) { return plain::can_escape(grid_, stone); };
    const auto urgent = std::ranges::count_if(own, is_urgent) + std::ranges::count_if(theirs, is_urgent);
    if (kind == Cause::LeftInAtari) return urgent == 1 ? ignore(own) : std::nullopt;
    if (kind == Cause::MissedCapture) return urgent == 1 ? ignore(theirs) : std::nullopt;
    if (urgent > 0) return std::nullopt;
    switch (kind) {
      case Cause::RanInLadder:
        return hopeless_run(own);
      case Cause::ChasedInBrokenLadder:
        return any_point(
            [&](Point point) { return chases_in_vain(position_.moves().back().point, point, 2); });
      case Cause::SelfAtari:
        return any_point([&](Point point) { return is_self_atari(point); });
      case Cause::FilledOwnEye:
        return any_point([&](Point point) { return grid_.is_eye(point, mover_); });
      case Cause::GroupDied:
        return neglect_group();
      case Cause::AllowedCut:
        return neglect_cut();
      case Cause::PassedWithOpenBorder:
        return neglect_border();
      default:
        return small_move();
    }
  }

  const Opinion& opinion() {
    if (!opinion_) opinion_.emplace(referee_, position_, mover_);
    return *opinion_;
  }
  Opinion opinion_after(Point point) const { return {referee_, position_.after(point), mover_}; }

  // One stone of each chain.
  std::vector<Point> stones_in_atari(Colour colour) const {
    std::vector<Point> stones;
    for (const auto& chain : grid_.components(stone_of(colour))) {
      if (plain::liberties(grid_, chain[0]).size() == 1) stones.push_back(chain[0]);
    }
    return stones;
  }

  template <typename Test>
  std::optional<Point> any_point(Test test) {
    std::vector<Point> points = position_.legal_points(mover_);
    std::erase_if(points, [&](Point point) { return !test(point); });
    if (points.empty()) return std::nullopt;
    return points[random_.below(static_cast<int>(points.size()))];
  }

  // The most natural quiet move far from `urgent`.
  std::optional<Point> elsewhere(Point urgent) {
    std::optional<Point> best;
    for (const Point point : position_.legal_points(mover_)) {
      if (urgent.is_pass() || distance(point, urgent) < kFarAway ||
          grid_.count_neighbours(point, Cell::Empty) < 3)
        continue;
      if (!best || opinion().policy(point) > opinion().policy(*best)) best = point;
    }
    return best;
  }

  // Plays elsewhere when one of these chains is what the next move should be about.
  std::optional<Point> ignore(const std::vector<Point>& in_atari) {
    for (const Point stone : in_atari) {
      const Point liberty = plain::liberties(grid_, stone)[0];
      if (plain::can_escape(grid_, stone) && opinion().favourite() == liberty) return elsewhere(liberty);
    }
    return std::nullopt;
  }

  std::optional<Point> hopeless_run(const std::vector<Point>& in_atari) const {
    for (const Point stone : in_atari) {
      const Point liberty = plain::liberties(grid_, stone)[0];
      const auto next = plain::play(grid_, {mover_, liberty});
      if (next && plain::liberties(*next, stone).size() == 2) return liberty;
    }
    return std::nullopt;
  }

  // Whether ataris from `point` on can keep the chain running for `steps` more moves.
  bool keeps_running(const Grid& grid, Point stone, Point point, int steps) const {
    const auto atari = plain::play(grid, {mover_, point});
    if (!atari || plain::liberties(*atari, stone).size() != 1) return false;
    // It is no ladder if the chain can break out by capturing a chaser.
    for (const Point chaser : atari->adjacent(atari->connected(stone), stone_of(mover_))) {
      if (plain::liberties(*atari, chaser).size() == 1) return false;
    }
    const auto run = plain::play(*atari, {opponent(mover_), plain::liberties(*atari, stone)[0]});
    if (!run || plain::liberties(*run, stone).size() != 2) return false;
    return steps == 1 || std::ranges::any_of(plain::liberties(*run, stone), [&](Point next) {
             return keeps_running(*run, stone, next, steps - 1);
           });
  }

  bool chases_in_vain(Point stone, Point point, int steps) const {
    if (plain::liberties(grid_, stone).size() != 2 || !keeps_running(grid_, stone, point, steps) ||
        plain::is_taken_by_ataris(grid_, stone)) {
      return false;
    }
    // If the opponent has something better to do than to run, that is what the move overlooked.
    return std::ranges::contains(plain::liberties(grid_, stone), opinion_after(point).favourite());
  }

  bool is_self_atari(Point point) const {
    const std::vector<Point> joined = grid_.adjacent({point}, stone_of(mover_));
    const auto next = plain::play(grid_, {mover_, point});
    return !joined.empty() && !grid_.is_eye(point, mover_) && plain::liberties(*next, point).size() == 1 &&
           std::ranges::all_of(joined,
                               [&](Point stone) { return plain::liberties(grid_, stone).size() > 1; });
  }

  Outcomes glance_at(Point mistake) {
    return {.right = opinion_after(opinion().favourite()), .wrong = opinion_after(mistake)};
  }

  // The stones of one side that the mover holds after the referee's move and loses after the mistake.
  int stones_lost(const Outcomes& outcomes, Colour side, float margin = 0) const {
    int stones = 0;
    for (const auto& chain : grid_.components(stone_of(side))) {
      if (outcomes.right.hold_on(chain) > margin && outcomes.wrong.hold_on(chain) < -margin)
        stones += static_cast<int>(chain.size());
    }
    return stones;
  }

  // Whether the stones that change hands are those that a mistake of this kind is about. Where another
  // group's life is at stake, that is as right an answer.
  bool fates_fit(Cause kind, const Outcomes& outcomes) const {
    const int own = stones_lost(outcomes, mover_);
    const int theirs = stones_lost(outcomes, opponent(mover_));
    switch (kind) {
      case Cause::GroupDied:
        return stones_lost(outcomes, mover_, kSurelyHeld) >= kGroup && theirs == 0;
      case Cause::AllowedCut:
      case Cause::PassedWithOpenBorder:
        return own + theirs < kGroup;
      case Cause::PlayedSmall:
        return own + theirs == 0;
      default:
        return true;
    }
  }

  bool is_cut(Point point) const { return plain::cuts(grid_, {opponent(mover_), point}); }

  std::optional<Point> neglect_group() {
    if (position_.move_count() < grid_.size().area() / 4) return std::nullopt;
    const Point urgent = opinion().favourite();
    const auto point = elsewhere(urgent);
    if (!point || is_cut(urgent)) return std::nullopt;
    const Outcomes glance = glance_at(*point);
    return fates_fit(Cause::GroupDied, glance) && !is_cut(glance.wrong.favourite()) ? point : std::nullopt;
  }

  std::optional<Point> neglect_cut() {
    if (!any_point([&](Point point) { return is_cut(point); }) || !is_cut(opinion().favourite()))
      return std::nullopt;
    const auto point = elsewhere(opinion().favourite());
    return point && opinion_after(*point).favourite() == opinion().favourite() ? point : std::nullopt;
  }

  std::optional<Point> neglect_border() {
    const int territory = count_area(grid_).territory[mover_];
    const auto closes = [&](Point point) {
      const auto next = plain::play(grid_, {mover_, point});
      return next && next->all(Cell::Empty).size() < grid_.all(Cell::Empty).size() &&
             count_area(*next).territory[mover_] >= territory + 5;
    };
    if (position_.move_count() < grid_.size().area() / 2 || !closes(opinion().favourite()))
      return std::nullopt;
    // If the opponent has something better to do than to come in, that is what the pass overlooked.
    const Point reply = opinion_after(Point::pass()).favourite();
    const bool comes_in = !reply.is_pass() && distance(reply, opinion().favourite()) <= 1 && !is_cut(reply);
    return comes_in ? std::optional(Point::pass()) : std::nullopt;
  }

  // On the edge, in the opening, while an open area is waiting.
  std::optional<Point> small_move() {
    if (position_.move_count() > grid_.size().area() / 6) return std::nullopt;
    const Point big = opinion().favourite();
    if (big.is_pass() || grid_.count_neighbours(big, Cell::Empty) < 4) return std::nullopt;
    const auto point = any_point([&](Point edge) {
      return grid_.size().line_of(edge) == 1 && distance(edge, big) >= kFarAway &&
             grid_.count_neighbours(edge, Cell::Empty) == 3;
    });
    return point && fates_fit(Cause::PlayedSmall, glance_at(*point)) ? point : std::nullopt;
  }

  const Position& position_;
  const Grid& grid_;
  Colour mover_;
  Evaluator& referee_;
  Random& random_;
  std::optional<Opinion> opinion_;
};

}  // namespace

std::optional<PlantedGame> plant_mistake(Cause kind, Size size, Evaluator& player, Evaluator& referee,
                                         Random& random) {
  Position game(size);
  const int earliest = 4 + random.below(size.area() / (kind == Cause::PlayedSmall ? 10 : 3));
  for (; game.trailing_passes() == 0 && game.move_count() < size.area();
       game = game.after(sample_move(game, player, random))) {
    if (game.move_count() < earliest) continue;
    const std::optional<Position> ready =
        kind == Cause::ChasedInBrokenLadder ? Planter(game, referee, random).begin_chase() : game;
    const auto mistake = ready ? Planter(*ready, referee, random).mistake(kind) : std::nullopt;
    if (!mistake) continue;
    PlantedGame planted{.game = ready->after(*mistake),
                        .first_move = game.move_count() + 1,
                        .last_move = ready->move_count() + 1};
    for (int i = 0; i < kMovesAfterwards && planted.game.trailing_passes() < 2; ++i) {
      planted.game = planted.game.after(sample_move(planted.game, player, random));
    }
    return planted;
  }
  return std::nullopt;
}

}  // namespace ponnuki
