// The boards of the course. Each call names its board, so nothing is kept between calls.

#include "binding.h"
#include "course/after_loss.h"
#include "solving/exercise_json.h"
#include "solving/fight_json.h"
#include "wire/rules_json.h"

namespace ponnuki {
namespace {

constexpr auto kTroubleCodes =
    std::to_array<std::string_view>({"leftInAtari", "selfAtari", "ranInLadder", "missedCapture",
                                     "filledOwnEye", "deadGroup", "passedEarly", "openedOnEdge"});

// Gives `work` a board that is sound for a task of this kind. Its solver is new, so that White's replies
// never depend on what was asked before.
template <typename Kind>
Json with_exercise(const JsonReader& in, auto work) {
  const Task task = read_task(in["board"]);
  const auto exercise = read_exercise(read_exercise_text(in["board"]));
  if (!exercise) return fault_json(exercise.error());
  if (!std::holds_alternative<Kind>(task)) {
    in["board"].reject();
    return {};
  }
  Solver solver;
  if constexpr (!std::is_same_v<Kind, Question>) {
    if (const auto fault = find_fault(*exercise, std::get<Kind>(task), solver)) return fault_json(*fault);
  }
  return work(*exercise, std::get<Kind>(task), solver);
}

Json opened_json(const Exercise& exercise) {
  const Size size = exercise.position.size();
  return {{"start", feedback_json({.position = exercise.position}, exercise)},
          {"marked", points_json(exercise.marked, size)},
          {"labels", array_json(exercise.labels, [&](const Label& label) -> Json {
             return {{"letter", std::string(1, label.letter)}, {"point", point_json(label.point, size)}};
           })}};
}

Json open_goal(const Exercise& exercise, Goal goal, Solver& /*solver*/) {
  Json opened = opened_json(exercise);
  opened["allowsPass"] = goal == Goal::Points;
  opened["stake"] = optional_json(stake_of(goal), stake_json);
  return opened;
}

Json open_search(const Exercise& exercise, Sought sought, Solver& solver) {
  Json opened = opened_json(exercise);
  opened["sought"] = points_json(sought_points(exercise, sought, solver), exercise.position.size());
  return opened;
}

Json open_question(const Exercise& exercise, Question question, Solver& solver) {
  const auto solved = solve_question(exercise, question, solver);
  if (!solved) return fault_json(solved.error());
  Json opened = opened_json(exercise);
  opened["options"] = array_json(solved->options, option_json);
  opened["right"] = option_json(solved->right);
  opened["stake"] = optional_json(stake_of(question), stake_json);
  opened["evidence"] = feedback_json(solved->evidence, exercise);
  opened["totals"] = optional_json(solved->tallies, [](const PerColour<Tally>& tallies) -> Json {
    return {{"black", tallies.black.total()}, {"white", tallies.white.total()}};
  });
  return opened;
}

Json open_exercise(const JsonReader& in) {
  const Task task = read_task(in["board"]);
  if (std::holds_alternative<Goal>(task)) return with_exercise<Goal>(in, open_goal);
  if (std::holds_alternative<Sought>(task)) return with_exercise<Sought>(in, open_search);
  return with_exercise<Question>(in, open_question);
}

// The moves of both sides so far, if they are legal and leave the learner to move.
std::optional<std::vector<Point>> read_moves_so_far(const JsonReader& in, const Exercise& exercise) {
  std::vector<Point> played = read_played(in["played"], exercise.position.size());
  if (played.size() % 2 == 0 && replay(exercise, played)) return played;
  in["played"].reject();
  return std::nullopt;
}

Json play_in_exercise(const JsonReader& in) {
  return with_exercise<Goal>(in, [&](const Exercise& exercise, Goal goal, Solver& solver) -> Json {
    auto played = read_moves_so_far(in, exercise);
    const Point point = read_point(in["point"], exercise.position.size());
    if (point.is_pass() && goal != Goal::Points) in["point"].reject();
    if (!played || (point.is_pass() && goal != Goal::Points)) return {};
    played->push_back(point);
    return feedback_json(judge_move(exercise, goal, *played, solver), exercise);
  });
}

Json hint_in_exercise(const JsonReader& in) {
  return with_exercise<Goal>(in, [&](const Exercise& exercise, Goal goal, Solver& solver) -> Json {
    const auto played = read_moves_so_far(in, exercise);
    return played ? point_json(right_move(exercise, goal, *played, solver), exercise.position.size())
                  : Json();
  });
}

Json pick_in_exercise(const JsonReader& in) {
  return with_exercise<Sought>(in, [&](const Exercise& exercise, Sought sought, Solver& solver) -> Json {
    const Size size = exercise.position.size();
    const Point point = read_point(in["point"], size);
    if (point.is_pass()) {
      in["point"].reject();
      return {};
    }
    return feedback_json(judge_pick(exercise, sought, read_points(in["found"], size), point, solver),
                         exercise);
  });
}

Json advise_after_loss(const JsonReader& in) {
  const Position end = read_position(in["position"]);
  const auto diagnosis = diagnose_loss(end, read_colour(in["player"]), read_points(in["dead"], end.size()));
  const auto handicap = easier_handicap(end.size(), in["handicap"].integer(0, kMaxArea));
  return {{"diagnosis", optional_json(diagnosis,
                                      [](const Diagnosis& found) -> Json {
                                        return {{"trouble", choice_json(found.trouble, kTroubleCodes)},
                                                {"amount", found.amount}};
                                      })},
          {"easierHandicap", optional_json(handicap, std::identity())}};
}

[[gnu::constructor]] void expose_course_calls() {
  expose("openExercise", open_exercise);
  expose("playInExercise", play_in_exercise);
  expose("hintInExercise", hint_in_exercise);
  expose("pickInExercise", pick_in_exercise);
  expose("adviseAfterLoss", advise_after_loss);
}

}  // namespace
}  // namespace ponnuki
