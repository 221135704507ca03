#pragma once

#include "miner/leads.h"

namespace ponnuki::miner {

// A lead that the solver has shown to be a problem.
struct Find {
  Problem problem;
  // It has every right move, and there are at most two.
  Solution solution;
  Theme theme = Theme::Capture;
};

// Nothing if the fight is settled, hopeless, too long to read, has many answers or fits no theme. Reading
// stops early if what Black achieves is not among `goals`.
std::optional<Find> read_lead(const Lead& lead,
                              const std::vector<Achievement>& goals = {Achievement::Success});

// Takes off the stones away from the target that change neither the answers nor the theme.
Find thinned(Find find);

}  // namespace ponnuki::miner
