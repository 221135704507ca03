#pragma once

#include <optional>
#include <vector>

#include "reading/solver/solver.h"
#include "rules/position.h"

namespace ponnuki {

enum class Progress : std::uint8_t {
  // Right so far, and there is more to do.
  Open,
  Done,
  Wrong,
  // Wrong, but the learner may play on to see why.
  Losing,
};

// What the board shows about an answer. Where a comment has N, that is Feedback::number.
enum class Observation : std::uint8_t {
  None,
  // About a move.
  HasLiberties,   // The learner's chain has N liberties, and that is not what was asked.
  LibertiesLeft,  // White's chain still has N.
  GotAway,        // White's reply gave its chain N.
  StonesLost,     // White's reply took N of the learner's stones.
  StillCaught,    // White's reply is an atari from which there is no escape.
  CutApart,       // White's reply took the point that joined the learner's stones.
  JoinedUp,       // White's reply made its stones one chain.
  OnLine,         // The stone is on line N.
  TooLow,         // On the first or second line.
  TooHigh,        // Above the fourth line.
  NotInCorner,
  CornerTaken,
  TooClose,  // To the stone that it extends from.
  TooFar,
  TouchesStone,  // An extension that leans on another stone.
  LosesPoints,   // Best play from here ends with fewer points than could be had.
  GainsNothing,  // A pass is as good.
  FightLost,     // The goal can no longer be reached.
  OnlyKo,        // The learner gets a ko, where more was to be had.
  OnlySeki,
  // About a point that was picked.
  FoundAlready,
  IsStone,  // An empty point was wanted.
  IsEmpty,  // A stone was wanted.
  OtherColour,
  OnlyDiagonal,  // It is diagonal to the chain, and not next to it.
  NotNextTo,
  OtherChain,
  NotInAtari,     // Its chain has N liberties.
  HasRoom,        // A stone there would have N liberties.
  Captures,       // A stone there would take N stones.
  NotSurrounded,  // It is no eye of any kind.
  FalseEye,
  RealEye,
  NotDead,
  BlacksPoint,
  WhitesPoint,
  NobodysPoint,
};

// The answer to whatever the learner did.
struct Feedback {
  Progress progress = Progress::Open;
  // The exercise's position and every move since, White's reply included.
  Position position;
  Observation observation = Observation::None;
  int number = 0;
  std::optional<Refusal> refusal;
  // Set when a fight is over.
  std::optional<Reason> reason;
  // What to point out.
  std::vector<Point> found;
  std::vector<Point> liberties;
  std::vector<Point> eyes;
  std::vector<Point> false_eyes;
  std::optional<Grid> owners;
};

inline std::vector<Point> liberties_of(const Grid& grid, Point stone) {
  return is_stone(grid[stone]) ? grid.adjacent(grid.connected(stone), Cell::Empty) : std::vector<Point>{};
}

// Points out the liberties of the chain at `stone`, and makes their number the observation's.
inline Feedback with_liberties(Feedback feedback, Point stone) {
  feedback.liberties = liberties_of(feedback.position.grid(), stone);
  feedback.number = static_cast<int>(feedback.liberties.size());
  return feedback;
}

}  // namespace ponnuki
