#pragma once

#include <expected>
#include <string>
#include <vector>

#include "sgf/record.h"

namespace ponnuki {

// A game of a problem book, read as a question.
struct SetProblem {
  // Once the stones are set up, before the first move.
  Position position;
  // The points with a triangle or a cross.
  std::vector<Point> marked;
};

// The error says why the stones cannot be set up.
std::expected<SetProblem, std::string> problem_in(const Record& record);

}  // namespace ponnuki
