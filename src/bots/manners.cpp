#include "bots/manners.h"

#include <algorithm>

#include "rules/handicap.h"
#include "rules/life.h"
#include "search/shape.h"
#include "search/tactics.h"

namespace ponnuki {
namespace {

enum class Fate : std::uint8_t { Lives, Dies, InDoubt };

// The board as it would be counted, seen by the side to move.
class Standing {
 public:
  Standing(const Position& position, const Outlook& outlook)
      : position_(position),
        grid_(position.grid()),
        own_(position.to_move()),
        outlook_(outlook),
        safe_(pass_alive_area(grid_)),
        owners_(grid_),
        tactics_(read_tactics(position.board(), own_)) {
    for (const Cell stone : {Cell::Black, Cell::White}) {
      for (const auto& chain : grid_.components(stone)) settle(chain);
    }
    owners_ = count_area(grid_, dead_).owners;
  }

  const std::vector<Point>& dead() const { return dead_; }

  // Nobody's yet, and a stone can stay there.
  bool is_free_point(Point point) const {
    return owners_[point] == Cell::Empty && !can_be_trapped(position_.board(), {own_, point});
  }

  // Takes or saves stones that would count the other way if play stopped now.
  bool decides_stones(Point point) const {
    const Tactics& tactics = tactics_[point];
    const bool takes =
        tactics.captures + tactics.collects > 0 && position_.board().stones_captured_by({own_, point}) > 0;
    return any_beside(point, [&](Point stone) {
      if (fates_[stone] == Fate::Dies || !position_.board().in_atari(stone)) return false;
      return grid_[stone] == stone_of(own_) ? tactics.rescues > 0 : takes;
    });
  }

  // Might change who has the point, or the stones beside it.
  bool is_in_doubt(Point point) const {
    if (safe_[point] != Cell::Empty) return false;
    if (owners_[point] == Cell::Empty) return true;
    if (any_beside(point, [&](Point stone) { return fates_[stone] == Fate::InDoubt; })) return true;
    const int offset = grid_.size().offset(point);
    if (owners_[point] == stone_of(own_)) {
      return outlook_.moving_second[offset] < outlook_.certain || tactics_[point].guards > 0;
    }
    return outlook_.moving_first[offset] > -outlook_.certain;
  }

  // A reply to a stone just played in or against the mover's area, which ownership may take too lightly.
  bool answers_last_move(Point point) const {
    if (position_.move_count() == 0 || safe_[point] != Cell::Empty || owners_[point] != stone_of(own_))
      return false;
    const Point last = position_.moves().back().point;
    if (grid_[last] != stone_of(opponent(own_))) return false;
    const Tactics& tactics = tactics_[point];
    return tactics.rescues + tactics.captures > 0 ||
           (fates_[last] != Fate::Lives && distance(point, last) <= 2);
  }

 private:
  bool any_beside(Point point, auto test) const {
    return std::ranges::any_of(point.neighbours(),
                               [&](Point near) { return is_stone(grid_[near]) && test(near); });
  }

  void settle(const std::vector<Point>& chain) {
    const Cell stone = grid_[chain.front()];
    const auto held = [&](const std::vector<float>& ownership) {
      float sum = 0;
      for (const Point point : chain) sum += ownership[grid_.size().offset(point)];
      return (stone == stone_of(own_) ? sum : -sum) / static_cast<float>(chain.size());
    };
    const float first = held(outlook_.moving_first);
    const float second = held(outlook_.moving_second);
    Fate fate = std::min(first, second) > outlook_.certain    ? Fate::Lives
                : std::max(first, second) < -outlook_.certain ? Fate::Dies
                                                              : Fate::InDoubt;
    if (safe_[chain.front()] != Cell::Empty) fate = safe_[chain.front()] == stone ? Fate::Lives : Fate::Dies;
    for (const Point point : chain) fates_[point] = fate;
    if (fate == Fate::Dies) dead_.insert(dead_.end(), chain.begin(), chain.end());
  }

  const Position& position_;
  const Grid& grid_;
  Colour own_;
  const Outlook& outlook_;
  Grid safe_;
  Grid owners_;
  PointMap<Tactics> tactics_;
  PointMap<Fate> fates_;
  std::vector<Point> dead_;
};

// Moves towards capturing the dead opposing stones that would count if they stayed.
std::vector<Point> cleanup_points(const Position& position, const Turn& turn,
                                  const std::vector<Point>& dead) {
  const Grid& grid = position.grid();
  const Colour own = position.to_move();
  PointMap<bool> seen;
  std::vector<Point> targets;
  for (const Point stone : dead) {
    const bool counts = turn.ending == Ending::AsItStands || std::ranges::contains(turn.contested, stone);
    if (!counts || grid[stone] == stone_of(own) || seen[stone]) continue;
    const auto chain = flood(stone, seen, [&](Point point) { return grid[point] == grid[stone]; });
    targets.insert(targets.end(), chain.begin(), chain.end());
  }

  std::vector<Point> sound;
  std::vector<Point> sacrifices;
  for (const Point liberty : grid.adjacent(targets, Cell::Empty)) {
    const Move move{own, liberty};
    if (!position.is_legal(move)) continue;
    if (!position.board().is_self_atari(move) || position.board().stones_captured_by(move) > 0) {
      sound.push_back(liberty);
      continue;
    }
    if (makes_killing_shape(grid, move)) sacrifices.push_back(liberty);
    // A chain too short of liberties to approach must first connect at its other one.
    for (const Point near : liberty.neighbours()) {
      if (grid[near] != stone_of(own)) continue;
      for (const Point other : position.board().liberties<2>(near)) {
        const Move approach{own, other};
        if (position.is_legal(approach) && !position.board().is_self_atari(approach))
          sacrifices.push_back(other);
      }
    }
  }
  return sound.empty() ? sacrifices : sound;
}

}  // namespace

Choices open_choices(const Position& position) {
  Choices choices{position.legal_points(position.to_move()), true};
  std::erase_if(choices.points, [&](Point point) {
    // What looks like an eye is none if a chain around it is in atari.
    const auto in_atari = [&](Point near) {
      return is_stone(position.grid()[near]) && position.board().in_atari(near);
    };
    return position.grid().is_eye(point, position.to_move()) &&
           (std::ranges::none_of(point.neighbours(), in_atari) ||
            position.board().is_self_atari({position.to_move(), point}));
  });
  return choices;
}

Choices worthwhile_choices(const Position& position, const Turn& turn, const Outlook& outlook) {
  const Standing standing(position, outlook);
  const std::vector<Point> cleanup = cleanup_points(position, turn, standing.dead());
  // During a ko, a threat anywhere has a purpose.
  const bool in_ko =
      position.board().ko().colour == position.to_move() && !position.board().ko().point.is_pass();

  Choices choices;
  std::vector<Point> threats;
  bool has_free_point = false;
  bool decides_stones = false;
  for (const Point point : open_choices(position).points) {
    const bool is_free = standing.is_free_point(point);
    const bool decides = standing.decides_stones(point);
    const bool cleans = std::ranges::contains(cleanup, point);
    has_free_point = has_free_point || is_free;
    decides_stones = decides_stones || decides;
    if (cleans) choices.cleanup.push_back(point);
    if (is_free || decides || cleans || standing.is_in_doubt(point) || standing.answers_last_move(point)) {
      choices.points.push_back(point);
    } else if (in_ko) {
      threats.push_back(point);
    }
  }
  if (has_free_point) choices.points.insert(choices.points.end(), threats.begin(), threats.end());
  choices.must_play = has_free_point || decides_stones || !choices.cleanup.empty();
  choices.purpose = has_free_point             ? PlayOn::OpenPoints
                    : !choices.cleanup.empty() ? PlayOn::CaptureDeadStones
                                               : PlayOn::UnsettledStones;
  return choices;
}

bool is_late_enough_to_resign(const Position& position) {
  const int share = handicap_of(position) > 0 ? 65 : 35;
  return position.move_count() * 100 >= position.size().area() * share;
}

bool opponent_passed(const Position& position) {
  return position.move_count() > 0 &&
         position.moves().back() == Move{opponent(position.to_move()), Point::pass()};
}

}  // namespace ponnuki
