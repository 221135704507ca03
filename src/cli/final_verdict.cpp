#include "cli/final_verdict.h"

#include "judge/judge.h"

namespace ponnuki {

Verdict final_verdict(const Position& position, Evaluator& network, std::uint64_t seed) {
  const Rules& rules = position.rules();
  if (rules.usual_ending() == Ending::MarkDead && !rules.is_capture_go())
    return judge(position, &network, seed);
  Verdict verdict;
  for (const Colour colour : {Colour::Black, Colour::White}) {
    for (auto& chain : position.grid().components(stone_of(colour)))
      verdict.groups.push_back({.colour = colour, .stones = std::move(chain)});
  }
  return verdict;
}

}  // namespace ponnuki
