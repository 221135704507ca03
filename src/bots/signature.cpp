#include "bots/signature.h"

#include "bots/roster.h"
#include "rules/random.h"

namespace ponnuki {

std::uint32_t signature() {
  std::uint64_t digest = 0;
  for (const auto& [black, white] : {std::pair{"easy", "medium"}, std::pair{"medium", "hard"}}) {
    const PerColour<std::unique_ptr<Bot>> bots{make_bot(black, {.seed = 1}), make_bot(white, {.seed = 2})};
    Position position(Size::square(7));
    while (position.trailing_passes() < 2) {
      const Colour colour = position.to_move();
      position.play({colour, bots[colour]->choose(position, {.budget = {.visits = 100}}).point}).value();
      digest = scramble(digest + position.board().hash());
    }
  }
  return static_cast<std::uint32_t>(digest);
}

}  // namespace ponnuki
