#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <vector>

#include "reading/ownership.h"
#include "search/guided_search.h"
#include "search/task.h"

namespace ponnuki {

// The seed of everything that the coach does. It is fixed so that the same question has the same answer.
inline constexpr std::uint64_t kCoachSeed = 1;

// Later moves of an expected line rest on too few visits to be shown.
inline constexpr std::size_t kLongestExpectedLine = 6;

// What the network makes of a position without a search.
inline Evaluation first_look(const Position& position, Evaluator& network) {
  return network.evaluate({.position = &position, .pass_history = PassHistory::Hidden});
}

inline Point favourite_move(const Evaluation& seen, Size size) {
  return size.point_at(static_cast<int>(std::ranges::max_element(seen.policy) - seen.policy.begin()));
}

// Where one move leads when both sides then play their best.
struct Continuation {
  Move move;
  // Just after the move.
  Position position;
  // In points, from the point of view of the side that made the move.
  float lead = 0;
  OwnershipMap ownership;
  // The move and the play expected after it.
  std::vector<Move> line;

  Point reply() const { return line.size() > 1 ? line[1].point : Point::pass(); }
};

// The second is a fresh search, with the tuned parameters, that shows the network other symmetries of the
// board. It is the better of the two: longer, or made with the larger network.
enum class WhichSearch { First, Second };

// The networks that the coach asks.
struct CoachNetworks {
  // Most callers have only the one.
  CoachNetworks(Evaluator& network, Evaluator* larger_network = nullptr)  // NOLINT(*-explicit-*)
      : usual(network), larger(larger_network) {}

  Evaluator& usual;
  // For second opinions, or null. One network repeats its own misreadings however long it searches.
  Evaluator* larger;

  Evaluator& stronger() const { return larger != nullptr ? *larger : usual; }
};

// Searches the moves of one position. Two moves are compared by searching on from each with equal visits,
// because a search from the position itself would hardly visit the worse one.
class MoveSearcher {
 public:
  // `visits` are for one call of best_move and two of continuation_of. `position` must outlive it.
  MoveSearcher(const Position& position, CoachNetworks networks, int visits);

  const Position& position() const { return position_; }
  CoachNetworks networks() const { return networks_; }

  // `excluded` is left out, unless it is the only move.
  Task<Point> best_move(std::optional<Point> excluded = {});
  // Each is searched once, however often it is asked for.
  Task<Continuation> continuation_of(Point point, WhichSearch which = WhichSearch::First);
  // The mover's lead after a legal line, by a second search.
  Task<float> lead_after(std::vector<Move> line) const;

 private:
  Task<Continuation> second_search_after(const Position& position, Point point) const;

  const Position& position_;
  CoachNetworks networks_;
  int visits_;
  GuidedSearch search_;
  std::map<std::pair<Point, WhichSearch>, Continuation> searched_;
};

}  // namespace ponnuki
