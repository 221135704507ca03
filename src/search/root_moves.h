// The moves at the root of a guided search: which are searched, and how they are ranked and reported.
#pragma once

#include <vector>

#include "rules/position.h"
#include "search/analysis.h"
#include "search/guided_node.h"

namespace ponnuki {

// The symmetries, numbered as for the network, that leave the stones and the set of `edges` as they are.
// The identity is not among them.
std::vector<int> symmetries_of(const Grid& grid, const std::vector<GuidedNode::Edge>& edges);

// Keeps the likeliest of each set of equivalent moves, and gives it the prior of them all.
void merge_symmetric_edges(std::vector<GuidedNode::Edge>& edges, std::span<const int> symmetries, Size size);

// The searched moves, best first, from the point of view of the side to move.
std::vector<Candidate> ranked_candidates(const GuidedNode& root, const SearchParameters& parameters);

// Each candidate is followed by the other moves that `symmetries` make equivalent, and shares its prior with
// them.
std::vector<Candidate> with_images(std::vector<Candidate> candidates, std::span<const int> symmetries,
                                   Size size);

}  // namespace ponnuki
