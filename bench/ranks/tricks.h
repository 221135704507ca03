#pragma once

#include <array>
#include <memory>
#include <string_view>

#include "cli/match/contestant.h"

namespace ponnuki {

// Cheap ways in which a weak player may try to beat a program:
// copy: answers each move with its image through the centre, whenever that point is free.
// crawl: spends its first moves on the second line.
// pass: passes whenever it is ahead on the board as it stands, in the hope of an early count.
// litter: where it would pass, throws stones into the opponent's territory instead.
inline constexpr auto kTricks = std::to_array<std::string_view>({"copy", "crawl", "pass", "litter"});

// `honest` makes every move that the trick does not.
std::unique_ptr<Contestant> with_trick(std::string_view trick, std::unique_ptr<Contestant> honest,
                                       Evaluator& network, std::uint64_t seed);

}  // namespace ponnuki
