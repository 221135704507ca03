#include "course/goals.h"

#include "course/capture_show.h"
#include "course/endgame.h"
#include "course/fights.h"
#include "course/opening_moves.h"
#include "course/single_moves.h"
#include "problems/fight_play.h"

namespace ponnuki {
namespace {

// Whose stones must be marked.
std::optional<Colour> subject_of(Goal goal) {
  switch (goal) {
    case Goal::Atari:
    case Goal::Split:
    case Goal::Capture:
    case Goal::Kill:
    case Goal::Cut:
      return kTeacher;
    case Goal::Rescue:
    case Goal::Join:
    case Goal::MostLiberties:
    case Goal::Extend:
    case Goal::Escape:
    case Goal::Live:
    case Goal::Connect:
      return kLearner;
    default:
      return std::nullopt;
  }
}

Feedback judge_fight(const Exercise& exercise, Stake stake, std::span<const Point> played, Position after,
                     Solver& solver) {
  const Problem fight = frame_fight(exercise.position, exercise.marked, stake, kLearner).value();
  Allowance allowance(kLessonNodes);
  FightResponse response =
      respond(fight, solver.achievement(fight, {}, allowance), played, solver, allowance);
  if (response.reply) after = after.after(*response.reply);
  Feedback feedback{.position = std::move(after),
                    .reason = response.reason,
                    .eyes = std::move(response.eyes),
                    .false_eyes = std::move(response.false_eyes)};
  feedback = shown_to_capture(std::move(feedback), exercise, fight, solver);
  if (response.judgement == Judgement::Right) {
    feedback.progress = response.reason ? Progress::Done : Progress::Open;
    return feedback;
  }
  feedback.progress = response.reason ? Progress::Wrong : Progress::Losing;
  feedback.observation = response.achievement == Achievement::Ko     ? Observation::OnlyKo
                         : response.achievement == Achievement::Seki ? Observation::OnlySeki
                                                                     : Observation::FightLost;
  return feedback;
}

Feedback judge_single_move(const Exercise& exercise, Goal goal, Point point) {
  switch (goal) {
    case Goal::HaveLiberties:
      return judge_having_liberties(exercise, point, exercise.number);
    case Goal::MostLiberties:
      return judge_most_liberties(exercise, point);
    case Goal::Take:
      return judge_taking(exercise, point);
    case Goal::Atari:
      return judge_atari(exercise, point);
    case Goal::Rescue:
      return judge_rescue(exercise, point);
    case Goal::Join:
      return judge_joining(exercise, point);
    case Goal::Split:
      return judge_splitting(exercise, point);
    case Goal::Line:
      return judge_line(exercise, point);
    case Goal::EmptyCorner:
      return judge_corner(exercise, point);
    case Goal::Extend:
      return judge_extension(exercise, point);
    default:
      return with_liberties({.progress = Progress::Done, .position = exercise.position.after(point)}, point);
  }
}

// The one nearest the middle of what is shown, or the pass if there is none.
Point right_single_move(const Exercise& exercise, Goal goal) {
  const Crop& drawn = exercise.drawn;
  const Point middle = Point::at(drawn.width / 2, drawn.top + drawn.height / 2);
  std::vector<Point> points = exercise.position.legal_points(kLearner);
  std::ranges::stable_sort(points, {}, [&](Point point) { return distance(point, middle); });
  const auto right = std::ranges::find_if(points, [&](Point point) {
    return judge_single_move(exercise, goal, point).progress == Progress::Done;
  });
  return right == points.end() ? Point::pass() : *right;
}

}  // namespace

std::optional<Stake> stake_of(Goal goal) {
  if (goal == Goal::Capture || goal == Goal::Escape) return Stake::Capture;
  if (goal == Goal::Kill || goal == Goal::Live) return Stake::Life;
  if (goal == Goal::Connect || goal == Goal::Cut) return Stake::Connection;
  return std::nullopt;
}

std::optional<Position> replay(const Exercise& exercise, std::span<const Point> played) {
  Position position = exercise.position;
  for (const Point point : played) {
    if (!position.play({position.to_move(), point})) return std::nullopt;
  }
  return position;
}

std::optional<ExerciseFault> find_fault(const Exercise& exercise, Goal goal, Solver& solver) {
  if (const auto subject = subject_of(goal); subject && exercise.marked_colour() != subject)
    return subject == kLearner ? ExerciseFault::NeedsMarkedBlack : ExerciseFault::NeedsMarkedWhite;
  if (goal == Goal::Points)
    return has_searchable_zone(exercise) ? std::nullopt : std::optional(ExerciseFault::NeedsZone);
  const std::optional<Stake> stake = stake_of(goal);
  if (!stake) {
    if (right_single_move(exercise, goal).is_pass()) return ExerciseFault::NothingAtStake;
    return std::nullopt;
  }
  const Achievement first = achievement_of(exercise.position, exercise.marked, *stake, kLearner, solver);
  const Achievement second = achievement_of(exercise.position, exercise.marked, *stake, kTeacher, solver);
  if (first == Achievement::Unknown || second == Achievement::Unknown) return ExerciseFault::Unproven;
  if (first == reversed(second)) return ExerciseFault::NothingAtStake;
  return std::nullopt;
}

Feedback judge_move(const Exercise& exercise, Goal goal, std::span<const Point> played, Solver& solver) {
  const Point point = played.back();
  const Position before = replay(exercise, played.first(played.size() - 1)).value();
  if (const auto legal = before.check({kLearner, point}); !legal)
    return {.position = before, .refusal = legal.error()};
  if (goal == Goal::Points) return judge_endgame_move(exercise, before, point);
  if (const auto stake = stake_of(goal))
    return judge_fight(exercise, *stake, played, before.after(point), solver);
  return judge_single_move(exercise, goal, point);
}

Point right_move(const Exercise& exercise, Goal goal, std::span<const Point> played, Solver& solver) {
  if (goal == Goal::Points) return best_endgame_move(exercise, replay(exercise, played).value());
  const std::optional<Stake> stake = stake_of(goal);
  if (!stake) return right_single_move(exercise, goal);
  Allowance allowance(kLessonNodes);
  return best_move(frame_fight(exercise.position, exercise.marked, *stake, kLearner).value(), played, solver,
                   allowance);
}

}  // namespace ponnuki
