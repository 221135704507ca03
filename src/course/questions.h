#pragma once

#include "course/exercise.h"
#include "course/feedback.h"
#include "rules/score.h"

// Boards with a question, and a few answers to choose from.
namespace ponnuki {

enum class Question : std::uint8_t {
  // How many: of the marked chain; of the learner's chains and stones; of the marked colour's real eyes.
  Liberties,
  Chains,
  Stones,
  Eyes,
  // In a count, the marked stones are dead.
  Territory,
  BlackScore,
  WhiteScore,
  Winner,
  // Yes or no, by the rules: of the marked chain, or of the learner's move at the label A.
  InAtari,
  Allowed,
  SelfAtari,
  // Yes or no, by the solver, with the learner to move.
  CanCapture,
  CanEscape,
  // Whether the marked stones stay together even if their opponent moves first.
  Connected,
  // Whether neither side can gain in the zone.
  Finished,
  // Of the marked group.
  Status,
};

enum class Word : std::uint8_t { Yes, No, Black, White, Draw, Alive, Dead, Unsettled, Seki };

// A word, or else a number of halves, since komi can leave one.
struct Option {
  std::optional<Word> word;
  int halves = 0;

  bool operator==(const Option&) const = default;
};

struct Solved {
  std::vector<Option> options;
  Option right;
  // The board that shows why. Its progress is not set.
  Feedback evidence;
  // For a question about a count.
  std::optional<PerColour<Tally>> tallies;
};

// Nothing unless the solver answers the question.
std::optional<Stake> stake_of(Question question);

std::expected<Solved, ExerciseFault> solve_question(const Exercise& exercise, Question question,
                                                    Solver& solver);

}  // namespace ponnuki
