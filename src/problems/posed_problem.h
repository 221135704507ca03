#pragma once

#include "problems/aim.h"
#include "problems/catalogue.h"
#include "problems/crop.h"
#include "problems/fight_play.h"
#include "sgf/problem_file.h"

namespace ponnuki {

// A fight that the solver has read, and what the player can get out of it.
struct KnownFight {
  Problem problem;
  Achievement goal = Achievement::Unknown;
  Aim aim = Aim::Capture;
};

struct ProblemResponse {
  FightResponse fight;
  // There is no more to play. Only then may `fight` have a reason, which a book does not give.
  bool is_over = false;
  // The book's comments on the player's move and on the reply, and its marks on the last of them.
  BookNotes notes;
};

// A problem as a player meets it: one of ours, or a book's. A book's own tree answers the moves that it has,
// and the solver all others. In each call, `played` are the moves of both sides so far, and must be legal.
class PosedProblem {
 public:
  // `orientation` is below kOrientations.
  PosedProblem(const CatalogueEntry& entry, int orientation);
  // Nothing if the record's stones cannot be set up.
  static std::optional<PosedProblem> from_book(const Record& record);

  // Nothing if one of the moves is not legal.
  std::optional<Position> position_after(std::span<const Point> played) const;
  Crop crop() const;
  const AnswerTree& book() const { return book_; }
  // Every first move that the catalogue or the book calls right.
  const std::vector<Point>& answers() const { return answers_; }
  // Ours have one from the start. A book's has one after read_fight(), if the solver agrees with the book.
  const std::optional<KnownFight>& fight() const { return fight_; }

  // Finds what is at stake in a book's problem, which may take the whole allowance. It tries only once.
  void read_fight(Solver& solver, Allowance& allowance);

  // Whether the book alone settles what respond() or suggest() will say. If not, call read_fight() first.
  bool book_responds(std::span<const Point> played) const;
  bool book_suggests(std::span<const Point> played) const;

  // Judges the player's move, which is the last of `played`, and answers it.
  ProblemResponse respond(std::span<const Point> played, Solver& solver, Allowance& allowance) const;
  // The best move for whichever side is to move. Nothing if neither the book nor the solver has one.
  std::optional<Point> suggest(std::span<const Point> played, Solver& solver, Allowance& allowance) const;

 private:
  PosedProblem(const SetProblem& set, AnswerTree book);

  // The book's next move after `played`, if it has one that can be played.
  const AnswerNode* next_in_book(std::span<const Point> played) const;
  bool agrees_with_book(const KnownFight& fight, Solver& solver, Allowance& allowance) const;

  Grid grid_;
  Colour player_;
  std::vector<Point> marked_;
  AnswerTree book_;
  std::vector<Point> answers_;
  std::optional<KnownFight> fight_;
  bool is_read_ = false;
};

}  // namespace ponnuki
