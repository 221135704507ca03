#pragma once

#include <optional>
#include <vector>

#include "campaign/lessons.h"

namespace ponnuki {

// What came of one try at a lesson.
struct LessonTry {
  // When it is not, the board is left as it was.
  bool right = false;
  std::optional<Refusal> refusal;
  int captured = 0;
  std::optional<Point> reply;
};

// A reader's way through a lesson.
class LessonRun {
 public:
  explicit LessonRun(const Lesson& lesson);

  const Position& position() const { return position_; }
  // How many right moves the reader has made.
  int step() const { return step_; }
  // The right moves now, which may include the pass. None once the lesson is done.
  std::vector<Point> answers() const;
  bool is_done() const { return answers().empty(); }
  // The chain that the lesson is about, or else the reader's own; empty once it is captured.
  std::vector<Point> subject() const;

  LessonTry attempt(Point point);

 private:
  // A right move, and what follows from it.
  struct Turn {
    Point answer;
    std::optional<Point> reply;
  };
  using Line = std::vector<Turn>;

  std::vector<Line> read_lines(std::string_view text) const;
  std::vector<Turn> turns() const;
  std::vector<Turn> ladder_turns() const;

  Position position_;
  // Those that the reader has kept to so far.
  std::vector<Line> lines_;
  Point subject_;
  Cell subject_stone_ = Cell::Black;
  int step_ = 0;
};

}  // namespace ponnuki
