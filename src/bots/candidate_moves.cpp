#include "bots/candidate_moves.h"

#include <algorithm>

#include "bots/passing.h"
#include "reading/fate.h"
#include "rules/area.h"
#include "rules/life.h"
#include "rules/nakade.h"
#include "rules/territory.h"
#include "search/tactics.h"

namespace ponnuki {
namespace {

// How many steps from an invading stone a move still counts as an answer to it. By judgement.
constexpr int kAnswerDistance = 2;

// The board as it would be counted now, seen by the side to move.
class CountedBoard {
 public:
  CountedBoard(const Position& position, const OwnershipMaps& ownership, float grade)
      : position_(position),
        grid_(position.grid()),
        own_(position.to_move()),
        ownership_(ownership),
        grade_(grade),
        pass_alive_(pass_alive_area(grid_)),
        owners_(grid_),
        tactics_(read_tactics(position.board(), own_)) {
    for (const Cell stone : {Cell::Black, Cell::White}) {
      for (const auto& chain : grid_.components(stone)) decide_fate(chain);
    }
    owners_ = count_area(grid_, dead_).owners;
  }

  const std::vector<Point>& dead() const { return dead_; }

  // Whether the point is nobody's yet, and a stone can stay there.
  bool is_free_point(Point point) const {
    return owners_[point] == Cell::Empty && !can_be_trapped(position_.board(), {own_, point});
  }

  // Whether a move there takes or saves stones that would count the other way if play stopped now.
  bool decides_stones(Point point) const {
    const Tactics& tactics = tactics_[point];
    const bool takes = tactics.captures + tactics.captures_of_doomed > 0 &&
                       position_.board().stones_captured_by({own_, point}) > 0;
    return any_beside(point, [&](Point stone) {
      if (fates_[stone] == Fate::Dies || !position_.board().in_atari(stone)) return false;
      return grid_[stone] == stone_of(own_) ? tactics.rescues > 0 : takes;
    });
  }

  // Whether a move there might change who has the point, or the stones beside it.
  bool is_in_doubt(Point point) const {
    if (pass_alive_[point] != Cell::Empty) return false;
    if (owners_[point] == Cell::Empty) return true;
    if (any_beside(point, [&](Point stone) { return fates_[stone] == Fate::Unsettled; })) return true;
    const Ownership ownership = ownership_.of(own_, point);
    if (owners_[point] == stone_of(own_))
      return ownership.moving_second < grade_ || tactics_[point].guards > 0;
    return ownership.moving_first > -grade_;
  }

  // Whether the point is someone's, and a stone there would neither guard against a capture nor join a fight.
  bool is_quiet_territory(Point point) const {
    return owners_[point] != Cell::Empty &&
           (owners_[point] != stone_of(own_) || tactics_[point].guards == 0) &&
           !any_beside(point, [&](Point stone) { return fates_[stone] == Fate::Unsettled; });
  }

  // Whether a move there answers a stone just played in or against the mover's area. Ownership may take such
  // a stone too lightly.
  bool answers_last_move(Point point) const {
    if (position_.move_count() == 0 || pass_alive_[point] != Cell::Empty || owners_[point] != stone_of(own_))
      return false;
    const Point last = position_.moves().back().point;
    if (grid_[last] != stone_of(opponent(own_))) return false;
    const Tactics& tactics = tactics_[point];
    return tactics.rescues + tactics.captures > 0 ||
           (fates_[last] != Fate::Lives && distance(point, last) <= kAnswerDistance);
  }

 private:
  bool any_beside(Point point, auto test) const {
    return std::ranges::any_of(point.neighbours(),
                               [&](Point near) { return is_stone(grid_[near]) && test(near); });
  }

  void decide_fate(const std::vector<Point>& chain) {
    const Fate estimated = fate_of(ownership_.of(colour_of(grid_[chain.front()]), chain), grade_);
    const Fate fate = proven_fate(grid_, chain.front(), pass_alive_).value_or(estimated);
    for (const Point point : chain) fates_[point] = fate;
    if (fate == Fate::Dies) dead_.insert(dead_.end(), chain.begin(), chain.end());
  }

  const Position& position_;
  const Grid& grid_;
  Colour own_;
  const OwnershipMaps& ownership_;
  float grade_;
  Grid pass_alive_;
  Grid owners_;
  PointMap<Tactics> tactics_;
  PointMap<Fate> fates_;
  std::vector<Point> dead_;
};

// Moves towards capturing the dead opposing stones that would count if they stayed.
std::vector<Point> cleanup_points(const Position& position, const MoveRequest& request,
                                  const std::vector<Point>& dead) {
  const Grid& grid = position.grid();
  const Colour own = position.to_move();
  PointMap<bool> seen;
  std::vector<Point> targets;
  for (const Point stone : dead) {
    const bool counts =
        request.ending == Ending::AsItStands || std::ranges::contains(request.contested, stone);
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

CandidateMoves all_candidates(const Position& position) {
  CandidateMoves candidates{position.legal_points(position.to_move()), true};
  std::erase_if(candidates.points, [&](Point point) {
    const Move move{position.to_move(), point};
    if (position.board().is_suicide(move) || position.would_repeat(move)) return true;
    // What looks like an eye is none if a chain around it is in atari.
    const auto in_atari = [&](Point near) {
      return is_stone(position.grid()[near]) && position.board().in_atari(near);
    };
    return position.grid().is_eye(point, position.to_move()) &&
           (std::ranges::none_of(point.neighbours(), in_atari) || position.board().is_self_atari(move));
  });
  return candidates;
}

CandidateMoves worthwhile_candidates(const Position& position, const MoveRequest& request,
                                     const OwnershipMaps& ownership, float grade) {
  const CountedBoard counted(position, ownership, grade);
  const std::vector<Point> cleanup = cleanup_points(position, request, counted.dead());
  // During a ko, a threat anywhere has a purpose.
  const bool in_ko =
      position.board().ko().colour == position.to_move() && !position.board().ko().point.is_pass();

  CandidateMoves candidates;
  std::vector<Point> threats;
  bool has_free_point = false;
  bool decides_stones = false;
  const bool counts_territory = position.rules().scoring == Scoring::Territory;
  const Grid living = position.grid().without(counted.dead());
  bool has_only_dame = counts_territory;
  for (const Point point : all_candidates(position).points) {
    const bool is_free = counted.is_free_point(point);
    const bool decides = counted.decides_stones(point);
    const bool cleans = std::ranges::contains(cleanup, point);
    has_free_point = has_free_point || is_free;
    decides_stones = decides_stones || decides;
    if (cleans) candidates.cleanup.push_back(point);
    has_only_dame = has_only_dame && !decides && !cleans && (!is_free || is_dame(living, point));
    const bool is_needed = is_free || decides || cleans || counted.answers_last_move(point);
    if (is_needed || counted.is_in_doubt(point)) {
      candidates.points.push_back(point);
    } else if (in_ko) {
      threats.push_back(point);
    }
    if (counts_territory && !is_needed && counted.is_quiet_territory(point))
      candidates.speculative.push_back(point);
  }
  if (has_free_point) candidates.points.insert(candidates.points.end(), threats.begin(), threats.end());
  candidates.has_only_dame = has_only_dame;
  // Dame are filled in turn, but are no reason to play on after a pass.
  candidates.must_play = (has_free_point || decides_stones || !candidates.cleanup.empty()) &&
                         !(has_only_dame && opponent_passed(position));
  candidates.purpose = has_free_point                ? PlayOn::OpenPoints
                       : !candidates.cleanup.empty() ? PlayOn::CaptureDeadStones
                                                     : PlayOn::UnsettledStones;
  return candidates;
}

}  // namespace ponnuki
