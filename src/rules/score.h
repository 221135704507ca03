#pragma once

#include <optional>
#include <vector>

#include "rules/cleanup.h"
#include "rules/position.h"
#include "rules/result.h"

namespace ponnuki {

// One side's points. What the way of counting does not use is 0.
struct Tally {
  int stones = 0;
  // Includes the points under dead stones.
  int territory = 0;
  // The opponent's stones that were captured, or are dead.
  int prisoners = 0;
  // One for each of the opponent's passes.
  int pass_stones = 0;
  // For stones that were played only to settle a dispute.
  int refund = 0;
  int compensation = 0;
  double komi = 0;

  double total() const { return stones + territory + prisoners + pass_stones + refund + compensation + komi; }
};

struct Score {
  // Territory also under rules that have pass stones.
  Scoring counted_by = Scoring::Area;
  // Living stones, and the points that count for a side. Cell::Empty for the rest.
  Grid owners;
  PerColour<Tally> tallies;
  // Enclosed points that count for nobody.
  std::vector<Point> seki_eyes;
  std::vector<Point> false_eyes;

  double black_lead() const { return tallies.black.total() - tallies.white.total(); }
};

// The count under the position's rules, with the stones in `dead` taken for dead.
Score score(const Position& position, const std::vector<Point>& dead = {}, const Cleanup& cleanup = {});

// The result of a game that the rules end without a count: capture Go, or a long cycle under simple ko.
std::optional<Result> result_without_count(const Position& position);

// The points that White gets for Black's handicap, whether it was set up or sent as moves.
int handicap_compensation(const Position& position);

// The komi at which a count of the area would give the same result as these rules, if no more stones were
// played. Under territory scoring, each stone that a side has placed is one point less for it.
double area_komi(const Position& position);

}  // namespace ponnuki
