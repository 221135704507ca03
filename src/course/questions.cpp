#include "course/questions.h"

#include <algorithm>
#include <cmath>

#include "course/capture_show.h"
#include "course/endgame.h"
#include "course/eyes.h"
#include "course/fights.h"
#include "problems/shown_eyes.h"

namespace ponnuki {
namespace {

using Outcome = std::expected<Solved, ExerciseFault>;

// Four fit in one row on a phone.
constexpr int kNumbersOffered = 4;

// The right number's place among its neighbours depends on the stones, so it is no clue.
Solved among_numbers(double right, int least, Feedback evidence) {
  const int halves = static_cast<int>(std::lround(2 * right));
  const int below = static_cast<int>(evidence.position.board().hash() % kNumbersOffered);
  const int first = halves - 2 * std::clamp(halves / 2 - least, 0, below);
  Solved solved{.right = {.halves = halves}, .evidence = std::move(evidence)};
  for (int i = 0; i < kNumbersOffered; ++i) solved.options.push_back({.halves = first + 2 * i});
  return solved;
}

Solved among_words(const std::vector<Word>& words, Word right, Feedback evidence) {
  Solved solved{.right = {right}, .evidence = std::move(evidence)};
  for (const Word word : words) solved.options.push_back({word});
  return solved;
}

Solved yes_or_no(bool is_so, Feedback evidence) {
  return among_words({Word::Yes, Word::No}, is_so ? Word::Yes : Word::No, std::move(evidence));
}

Outcome solve_count(const Exercise& exercise, Question question, Solver& solver) {
  if (!exercise.marked.empty() && dead_stones(exercise.position, solver) != exercise.marked)
    return std::unexpected(ExerciseFault::MarksAreNotTheDead);
  const Score count = score(exercise.position, exercise.marked);
  const Feedback evidence{.position = exercise.position, .owners = count.owners};
  if (question == Question::Territory) return among_numbers(count.tallies.black.territory, 0, evidence);

  const double lead = count.black_lead();
  const Word winner = lead > 0 ? Word::Black : lead < 0 ? Word::White : Word::Draw;
  std::vector results{Word::Black, Word::White};
  if (winner == Word::Draw) results.push_back(Word::Draw);
  Solved solved = question == Question::Winner ? among_words(results, winner, evidence)
                  : question == Question::BlackScore
                      ? among_numbers(count.tallies.black.total(), 0, evidence)
                      : among_numbers(count.tallies.white.total(), 0, evidence);
  solved.tallies = count.tallies;
  return solved;
}

Outcome solve_labelled_move(const Exercise& exercise, Question question) {
  if (exercise.labels.empty()) return std::unexpected(ExerciseFault::NeedsLabel);
  const Move move{kLearner, exercise.labels.front().point};
  if (const auto legal = exercise.position.check(move); !legal) {
    if (question != Question::Allowed) return std::unexpected(ExerciseFault::NothingAtStake);
    return yes_or_no(false, {.position = exercise.position, .refusal = legal.error()});
  }
  const Feedback after = with_liberties({.position = exercise.position.after(move)}, move.point);
  return yes_or_no(question == Question::Allowed || after.number == 1, after);
}

// The fight played out with `first` to move, as far as it takes to be plain.
Feedback played_out(const Exercise& exercise, Stake stake, Colour first, Solver& solver) {
  const Problem fight = frame_fight(exercise.position, exercise.marked, stake, first).value();
  Allowance allowance(kLessonNodes);
  const Solution solution = solver.solve(fight, {}, allowance);
  Feedback evidence{.position = exercise.position, .reason = solution.reason};
  for (const Move move : solution.line) {
    if (!evidence.position.play(move)) return {.position = evidence.position};
  }
  if (solution.reason) {
    ShownEyes shown = shown_eyes(fight, evidence.position.grid(), *solution.reason);
    evidence.eyes = std::move(shown.real);
    evidence.false_eyes = std::move(shown.false_ones);
  }
  return shown_to_capture(std::move(evidence), exercise, fight, solver);
}

Outcome solve_fight(const Exercise& exercise, Question question, Solver& solver) {
  const Colour owner = *exercise.marked_colour();
  if (question != Question::Connected && (owner == kLearner) != (question == Question::CanEscape))
    return std::unexpected(owner == kLearner ? ExerciseFault::NeedsMarkedWhite
                                             : ExerciseFault::NeedsMarkedBlack);
  const Stake stake = stake_of(question).value();
  const Colour first = question == Question::Connected ? opponent(owner) : kLearner;
  const Achievement achieved = achievement_of(exercise.position, exercise.marked, stake, first, solver);
  if (achieved != Achievement::Success && achieved != Achievement::Failure)
    return std::unexpected(ExerciseFault::Unproven);
  return yes_or_no((achieved == Achievement::Success) != (question == Question::Connected),
                   played_out(exercise, stake, first, solver));
}

Outcome solve_status(const Exercise& exercise, Solver& solver) {
  const Colour owner = *exercise.marked_colour();
  const Achievement attack =
      achievement_of(exercise.position, exercise.marked, Stake::Life, opponent(owner), solver);
  const Achievement defence = achievement_of(exercise.position, exercise.marked, Stake::Life, owner, solver);
  if (attack == Achievement::Unknown || defence == Achievement::Unknown)
    return std::unexpected(ExerciseFault::Unproven);
  const Word status = attack == Achievement::Failure                                ? Word::Alive
                      : defence == Achievement::Failure                             ? Word::Dead
                      : attack == Achievement::Seki && defence == Achievement::Seki ? Word::Seki
                                                                                    : Word::Unsettled;
  // The author says how many of these words the learner has met.
  std::vector words{Word::Alive, Word::Dead, Word::Unsettled, Word::Seki};
  words.resize(std::clamp(exercise.number, 2, static_cast<int>(words.size())));
  if (!std::ranges::contains(words, status)) words.push_back(status);
  // The side that would like it otherwise has the first try.
  return among_words(
      words, status,
      played_out(exercise, Stake::Life, status == Word::Dead ? owner : opponent(owner), solver));
}

Outcome solve_finished(const Exercise& exercise) {
  if (!has_searchable_zone(exercise)) return std::unexpected(ExerciseFault::NeedsZone);
  for (const Colour colour : {kLearner, kTeacher}) {
    Position position = exercise.position;
    position.set_to_move(colour);
    if (const Point point = best_endgame_move(exercise, position); !point.is_pass())
      return yes_or_no(false, {.position = position.after(point)});
  }
  return yes_or_no(true, {.position = exercise.position, .owners = score(exercise.position).owners});
}

}  // namespace

std::optional<Stake> stake_of(Question question) {
  if (question == Question::CanCapture || question == Question::CanEscape) return Stake::Capture;
  if (question == Question::Connected) return Stake::Connection;
  if (question == Question::Status) return Stake::Life;
  return std::nullopt;
}

Outcome solve_question(const Exercise& exercise, Question question, Solver& solver) {
  const Grid& grid = exercise.grid();
  Feedback evidence{.position = exercise.position};
  const auto if_marked = [&](auto solve) -> Outcome {
    if (!exercise.marked_colour()) return std::unexpected(ExerciseFault::NeedsMarks);
    return solve();
  };
  switch (question) {
    case Question::Liberties:
    case Question::InAtari:
      return if_marked([&] {
        evidence = with_liberties(evidence, exercise.marked.front());
        return question == Question::InAtari ? yes_or_no(evidence.number == 1, evidence)
                                             : among_numbers(evidence.number, 1, evidence);
      });
    case Question::Chains:
      for (const std::vector<Point>& chain : grid.components(stone_of(kLearner)))
        evidence.found.push_back(chain.front());
      return among_numbers(static_cast<double>(evidence.found.size()), 1, evidence);
    case Question::Stones:
      evidence.found = grid.all(stone_of(kLearner));
      return among_numbers(static_cast<double>(evidence.found.size()), 1, evidence);
    case Question::Eyes: {
      const TaughtEyes eyes = taught_eyes(grid, exercise.marked_colour().value_or(kLearner));
      evidence.eyes = eyes.real_points();
      evidence.false_eyes = eyes.false_ones;
      return among_numbers(static_cast<double>(eyes.real.size()), 0, evidence);
    }
    case Question::Territory:
    case Question::BlackScore:
    case Question::WhiteScore:
    case Question::Winner:
      return solve_count(exercise, question, solver);
    case Question::Allowed:
    case Question::SelfAtari:
      return solve_labelled_move(exercise, question);
    case Question::CanCapture:
    case Question::CanEscape:
    case Question::Connected:
      return if_marked([&] { return solve_fight(exercise, question, solver); });
    case Question::Status:
      return if_marked([&] { return solve_status(exercise, solver); });
    case Question::Finished:
      break;
  }
  return solve_finished(exercise);
}

}  // namespace ponnuki
