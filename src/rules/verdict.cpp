#include "rules/verdict.h"

namespace ponnuki {

std::vector<Point> Verdict::stones(Life life) const {
  std::vector<Point> found;
  for (const GroupVerdict& group : groups) {
    if (group.life == life) found.insert(found.end(), group.stones.begin(), group.stones.end());
  }
  return found;
}

std::vector<Point> Verdict::unsettled_stones() const {
  std::vector<Point> found;
  for (const GroupVerdict& group : groups) {
    if (group.unsettled) found.insert(found.end(), group.stones.begin(), group.stones.end());
  }
  return found;
}

}  // namespace ponnuki
