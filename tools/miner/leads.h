#pragma once

#include "miner/shapes.h"
#include "problems/theme.h"
#include "rules/random.h"

// Cheap guesses at where a game holds a problem. None of them runs the solver.
namespace ponnuki::miner {

// A fight cut out of a game, with Black to move.
struct Lead {
  Grid grid;
  Stake stake = Stake::Capture;
  Points target;
};

// Of the chains beside `last_move`, those that may give a problem of `theme`, which is one of the themes from
// capture to race.
std::vector<Lead> tactical_leads(const Grid& grid, Point last_move, Theme theme);

// The small enclosed groups in a corner or on a side, each with its wall and nothing else. Either colour's.
std::vector<Lead> group_leads(const Grid& grid);

// A group with a few stones added or taken away, since most groups in a game are settled.
// Nothing if that would put stones in atari or let the group out.
std::optional<Lead> varied_group(Lead group, int changes, Random& random);

// A group with a short chain of the attacker's inside it, which is how a seki begins.
std::optional<Lead> invaded_group(Lead group, Random& random);

struct FollowUp {
  Grid grid;
  Point added;
};

// The boards on which one more stone stands next to `last_move`, and is not in atari.
std::vector<FollowUp> follow_ups(const Grid& grid, Point last_move);

// A finished game, without its dead stones, with one stone taken out of Black's wall.
std::vector<Lead> border_leads(const Grid& finished);

}  // namespace ponnuki::miner
