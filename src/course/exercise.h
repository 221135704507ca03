#pragma once

#include <expected>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "problems/crop.h"
#include "rules/position.h"

// One board of a lesson, as its author drew it. docs/course.md has the format.
namespace ponnuki {

inline constexpr Colour kLearner = Colour::Black;
inline constexpr Colour kTeacher = Colour::White;

// What an author may get wrong.
enum class ExerciseFault : std::uint8_t {
  UnevenRows,
  UnknownSign,
  BadSize,
  StoneWithoutLiberty,
  IllegalLastMove,
  NeedsMarkedBlack,
  NeedsMarkedWhite,
  NeedsMarks,
  NeedsLabel,
  NeedsZone,
  NothingToFind,
  // The solver could not frame the fight or finish it.
  Unproven,
  // The goal is out of reach, or is reached whatever the learner does.
  NothingAtStake,
  // In a count, the marked stones must be exactly the dead ones.
  MarksAreNotTheDead,
};

struct Label {
  char letter = 'A';
  Point point;
};

struct Exercise {
  // The learner is to move.
  Position position;
  // The part of the board that was drawn.
  Crop drawn;
  std::vector<Point> marked;
  std::vector<Label> labels;
  // Where points can still be won or lost. Labelled points belong to it.
  std::vector<Point> zone;
  // For a task that names one, such as a line of the board.
  int number = 0;

  const Grid& grid() const { return position.grid(); }
  // Nothing unless there are marked stones, all of one colour.
  std::optional<Colour> marked_colour() const;
  // The drawn part, grown to hold every move of `shown`.
  Crop crop_for(const Position& shown) const;
};

struct ExerciseText {
  std::string diagram;
  // The side of a board of which the diagram is the lower left corner. 0 if the diagram is all of it.
  int side = 0;
  // A move that White plays on the diagram first, by name.
  std::string last_move;
  double komi = 0;
  Rules rules;
  int number = 0;
};

std::expected<Exercise, ExerciseFault> read_exercise(const ExerciseText& text);

}  // namespace ponnuki
