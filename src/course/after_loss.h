#pragma once

#include <optional>
#include <vector>

#include "rules/position.h"

// What a beginner who has lost a game should work on. It goes by the rules and ladders alone, so that it can
// be said at once and without the network.
namespace ponnuki {

enum class Trouble : std::uint8_t {
  // Stones were captured that one move would have saved.
  LeftInAtari,
  // A move left its own chain with one liberty, and the chain was captured.
  SelfAtari,
  // Stones were added to a chain that a ladder had caught.
  RanInLadder,
  // Opposing stones stood in atari, and got away.
  MissedCapture,
  FilledOwnEye,
  // Stones were dead at the count.
  DeadGroup,
  // The player passed, and the opponent went on playing.
  PassedEarly,
  // The first moves were on the two lines nearest the edge.
  OpenedOnEdge,
};

struct Diagnosis {
  Trouble trouble = Trouble::LeftInAtari;
  // The stones lost or spared by it; for the last three but DeadGroup, the moves wasted.
  int amount = 0;
};

// The costliest trouble of `player` in the game that led to `end`. Nothing if none cost much: then the
// opponent was simply too strong. `dead` are the stones counted dead.
std::optional<Diagnosis> diagnose_loss(const Position& end, Colour player, const std::vector<Point>& dead);

// The handicap for Black that makes the next game clearly easier. Nothing when the board has no room for
// more.
std::optional<int> easier_handicap(Size size, int handicap);

}  // namespace ponnuki
