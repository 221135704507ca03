#include <gtest/gtest.h>

#include "course/goals.h"
#include "support/diagram.h"

namespace ponnuki::testing {
namespace {

Exercise exercise_of(const std::string& diagram) {
  return read_exercise({.diagram = diagram}).value();
}

TEST(Exercise, NamesWhatIsWrongWithADiagram) {
  const auto fault_in = [](const ExerciseText& text) { return read_exercise(text).error(); };
  EXPECT_EQ(fault_in({.diagram = ". . .\n. .\n. . ."}), ExerciseFault::UnevenRows);
  EXPECT_EQ(fault_in({.diagram = ". . .\n. # .\n. . ."}), ExerciseFault::UnknownSign);
  EXPECT_EQ(fault_in({.diagram = ""}), ExerciseFault::BadSize);
  EXPECT_EQ(fault_in({.diagram = "O X .\nX . .\n. . ."}), ExerciseFault::StoneWithoutLiberty);
  EXPECT_EQ(fault_in({.diagram = "X . .\n. . .\n. . .", .last_move = "A3"}), ExerciseFault::IllegalLastMove);
}

TEST(Exercise, RefusesAFightWithNothingAtStake) {
  Solver solver;
  const auto fault_in = [&](const std::string& top) {
    return find_fault(
        exercise_of(top + "\no o o o o X .\nX X X X X X .\n. . . . . . .\n. . . . . . .\n. . . . . . ."),
        Goal::Kill, solver);
  };
  EXPECT_EQ(fault_in(". . . o o X ."), std::nullopt);
  EXPECT_EQ(fault_in(". . . . o X ."), ExerciseFault::NothingAtStake);
  EXPECT_EQ(fault_in(". . o o o X ."), ExerciseFault::NothingAtStake);
}

TEST(Exercise, AnswersAWrongCaptureWithTheEscape) {
  const Exercise exercise = exercise_of(R"(
      . . . . .
      . . X . .
      . X o X .
      . . . . .
      . . . . .)");
  Solver solver;
  const Grid& grid = exercise.grid();
  EXPECT_EQ(judge_move(exercise, Goal::Take, {{at(grid, "C2")}}, solver).progress, Progress::Done);
  const Feedback wrong = judge_move(exercise, Goal::Take, {{at(grid, "A5")}}, solver);
  EXPECT_EQ(wrong.progress, Progress::Wrong);
  EXPECT_EQ(wrong.position.grid()[at(grid, "C2")], Cell::White);
}

}  // namespace
}  // namespace ponnuki::testing
