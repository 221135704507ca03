#pragma once

#include <span>
#include <vector>

#include "coach/study.h"
#include "search/guided_search.h"

namespace ponnuki {

// On ownership's scale, where 2 is from certainly one side's to certainly the other's.
inline constexpr float kChangesHands = 0.6F;
// A group counts as living or dead beyond this, either way.
inline constexpr float kClearlyHeld = 0.3F;

// Where one move leads when both sides then play their best. Figures are for the side that made it.
struct Sequel {
  Move move;
  // Just after the move.
  Position position;
  float lead = 0;
  // By Size::offset.
  std::vector<float> ownership;
  // The move and the play expected after it.
  std::vector<Move> line;

  Point reply() const { return line.size() > 1 ? line[1].point : Point::pass(); }
  // The mean over `points`, from -1 (the opponent's) to 1.
  float hold_on(std::span<const Point> points) const;
};

// Searches the moves of one position. Two moves are compared by searching on from each with equal
// effort: a search from the position itself would hardly visit the worse one.
class MoveReader {
 public:
  // `effort` is for one call of best_move and two of sequel_of.
  MoveReader(const Position& position, Evaluator& network, int effort);

  const Position& position() const { return position_; }
  Evaluator& network() const { return network_; }

  // `excluded` is left out, unless it is all there is.
  Point best_move(std::optional<Point> excluded = {});
  Sequel sequel_of(Point point);
  // The same from a fresh, longer search that sees the board turned other ways.
  Sequel second_opinion_of(Point point) const;

 private:
  Sequel search_on(Point point, GuidedSearch& search, int visits) const;

  const Position& position_;
  Evaluator& network_;
  int effort_;
  GuidedSearch search_;
};

}  // namespace ponnuki
