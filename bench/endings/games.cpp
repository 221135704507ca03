#include "games.h"

#include <array>

#include "bots/candidate_moves.h"
#include "bots/roster.h"
#include "rules/random.h"

namespace ponnuki {
namespace {

// Beginners against weak bots are the common case.
constexpr std::array kPeople{"rung-1", "easy", "rung-2", "easy", "rung-4", "medium", "rung-6"};
constexpr std::array kOpponents{"easy",   "medium", "easy",   "rung-5", "medium", "rung-3",
                                "rung-8", "easy",   "medium", "expert", "rung-10"};
constexpr std::array kHabits{Habit::Tidy, Habit::Careless, Habit::Impatient};

}  // namespace

Pairing::Pairing(int game_number)
    : number(game_number),
      size(Size::square(number % 20 == 19   ? 19
                        : number % 20 >= 16 ? 13
                                            : 9)),
      habit(kHabits[number % kHabits.size()]),
      person(Random(number).percent(70) ? Colour::Black : Colour::White) {
  bots[person] = kPeople[number % kPeople.size()];
  bots[opponent(person)] = kOpponents[number % kOpponents.size()];
}

Position play_game(const Pairing& pairing, Evaluator& network) {
  Random random(pairing.number);
  const PerColour<std::unique_ptr<Bot>> bots{make_bot(pairing.bots.black, {random.next(), {}, {&network}}),
                                             make_bot(pairing.bots.white, {random.next(), {}, {&network}})};
  const int area = pairing.size.area();
  const int patience = pairing.habit == Habit::Impatient ? area * (45 + random.below(35)) / 100 : 4 * area;
  Position game(pairing.size);
  while (game.trailing_passes() < 2 && game.move_count() < 4 * area) {
    const Colour mover = game.to_move();
    const bool is_person = mover == pairing.person;
    Point point =
        is_person && game.move_count() >= patience ? Point::pass() : bots[mover]->choose(game, {}).point;
    if (is_person && pairing.habit != Habit::Tidy && !point.is_pass() && random.percent(20)) {
      const auto anywhere = all_candidates(game).points;
      point = anywhere[random.below(static_cast<int>(anywhere.size()))];
    }
    game.play({mover, point}).value();
  }
  return game;
}

Position stopped_early(Position game, const Pairing& pairing) {
  for (int moves = 3 + Random(pairing.number).below(game.move_count() / 5 + 1); moves > 0; --moves)
    game.undo();
  return game;
}

}  // namespace ponnuki
