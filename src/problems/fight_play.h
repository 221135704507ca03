#pragma once

#include <optional>
#include <span>
#include <vector>

#include "reading/solver/solver.h"
#include "rules/position.h"

// Playing a fight out against the solver. The player is the side to move in the Problem.
namespace ponnuki {

enum class Judgement : std::uint8_t {
  // The player still gets all that the problem offers.
  Right,
  Wrong,
  // The allowance ran out.
  Unknown,
};

struct FightResponse {
  // Of the player's moves so far. Play may go on after a wrong move, until the result is plain.
  Judgement judgement = Judgement::Unknown;
  // What the player still gets.
  Achievement achievement = Achievement::Unknown;
  // The opponent's move. Nothing if the fight was over without one.
  std::optional<Point> reply;
  // Set once the fight is over, before the reply or after it.
  std::optional<Reason> reason;
  // Where the reason is about eyes: the points of those that are already closed off.
  std::vector<Point> eyes;
  std::vector<Point> false_eyes;
};

// The board after `played`, under the solver's simple ko. Nothing if one of them is not legal.
std::optional<Position> position_after(const Problem& problem, std::span<const Point> played);
std::optional<Position> position_after(const Grid& grid, Colour first, std::span<const Point> played);

// Judges the player's move, which is the last of `played`, and answers it. `goal` is what the player achieves
// from the start, and any move that keeps it is right. The moves must be legal.
FightResponse respond(const Problem& problem, Achievement goal, std::span<const Point> played, Solver& solver,
                      Allowance& allowance);

// The best move for the player, whose turn it is after `played`. The pass if there is nothing left to do.
Point best_move(const Problem& problem, std::span<const Point> played, Solver& solver, Allowance& allowance);

struct FightAnswer {
  // The player's move comes first.
  std::vector<Point> line;
  // What respond() says at its end.
  FightResponse end;
};

// The player's best moves after `played`, with the replies that respond() gives to them.
FightAnswer answer(const Problem& problem, Achievement goal, std::span<const Point> played, Solver& solver,
                   Allowance& allowance);

}  // namespace ponnuki
