#pragma once

#include <cstdint>
#include <expected>
#include <string>
#include <vector>

#include "sgf/answer_tree.h"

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

// The record's variations from the position that problem_in() gives, where `player` is to move.
AnswerTree answers_in(const Record& record, Colour player);

enum class ProblemLikeness : std::uint8_t {
  // A game, perhaps with a handicap.
  None,
  // Stones of both colours are set up, and no long game follows.
  Position,
  // It also sets a task, or calls some line right.
  Problem,
};

ProblemLikeness problem_likeness(const Record& record);

// Whether the games of one file, or of files that were opened together, make a book of problems.
bool is_problem_book(std::span<const ProblemLikeness> games);

}  // namespace ponnuki
