// Plays games between bots under each rule set, and counts those that end in doubt or dispute, and under
// territory scoring the moves that give a point away. Positions that fall short go to standard error.
//
// Usage: rule_set_games [GAMES [RULES...]]

#include <algorithm>
#include <array>
#include <format>
#include <iostream>
#include <map>

#include "../endings/oracles.h"
#include "bots/roster.h"
#include "cli/network_loader.h"
#include "cli/notation.h"
#include "judge/judge.h"
#include "rules/handicap.h"
#include "rules/random.h"
#include "rules/rule_names.h"

namespace ponnuki {
namespace {

// Their numbers have no common factor, so that each meets each.
constexpr std::array kFirstBots{"easy", "medium", "rung-5", "rung-9"};
constexpr std::array kSecondBots{"medium", "rung-5", "easy", "rung-9", "rung-5", "expert", "medium"};
constexpr int kMostMovesPerPoint = 6;

std::vector<Point> sorted_dead(const Verdict& verdict) {
  std::vector<Point> dead = verdict.stones(Life::Dead);
  std::ranges::sort(dead);
  return dead;
}

class RuleSetTrial {
 public:
  RuleSetTrial(const Rules& rules, Evaluator& network, Evaluator& referee)
      : rules_(rules), network_(network), referee_(referee) {}

  // Everything about a game follows from its number and the rules.
  void add_game(int number) {
    Random random(scramble(std::to_underlying(rules_.name)) + number);
    const Size size = Size::square(number % 3 == 2 ? 7 : 9);
    const int handicap = number % 5 == 4 ? 2 : 0;
    Position game =
        handicap_position(size, fixed_handicap(size, handicap), rules_.usual_komi(handicap), rules_);
    names_ = {kFirstBots[number % kFirstBots.size()], kSecondBots[number % kSecondBots.size()]};
    if (random.percent(50)) std::swap(names_.black, names_.white);
    for (const Colour colour : {Colour::Black, Colour::White})
      bots_[colour] = make_bot(names_[colour], {random.next(), {}, {&network_}});
    title_ = std::format("{} game {}, {} against {}", rules_name(rules_), number, names_.black, names_.white);

    if (!play_to_passes(game, {})) return note("disputed: did not end", game);
    Verdict verdict = judge(game, &network_, random.next());
    if (rules_.usual_ending() == Ending::AsItStands) {
      if (!sorted_dead(verdict).empty()) note("disputed: dead stones left to count", game);
      return;
    }
    // As in the page, doubt sends a game back once.
    if (!verdict.is_sure()) {
      note("sent back to play", game);
      if (!play_to_passes(game, verdict.unsettled_stones())) return note("disputed: did not end", game);
      verdict = judge(game, &network_, random.next());
    }
    if (!verdict.is_sure()) return note("disputed: still unsure", game);
    if (sorted_dead(verdict) != sorted_dead(judge(game, &network_, random.next())))
      return note("disputed: the two sides name different dead stones", game);
    if (sorted_dead(verdict) != ask_referee(game.grid(), referee_).dead)
      note("the referee names other dead stones", game);
  }

  // Returns whether no game was disputed.
  bool report(int games) const {
    std::cout << std::format("{}: {} games, {} moves\n", rules_name(rules_), games, moves_);
    for (const auto& [what, count] : counts_) std::cout << std::format("{:6}  {}\n", count, what);
    std::cout << std::flush;
    return std::ranges::none_of(counts_,
                                [](const auto& count) { return count.first.starts_with("disputed"); });
  }

 private:
  // Offers to resign are declined. False if the game is void or goes on and on.
  bool play_to_passes(Position& game, std::vector<Point> contested) {
    const bool is_resumed = game.trailing_passes() > 0;
    for (int passes = 0; passes < 2; ++moves_) {
      if (game.is_in_long_cycle() || game.move_count() > kMostMovesPerPoint * game.size().area())
        return false;
      const Colour mover = game.to_move();
      const Move move{mover, bots_[mover]->choose(game, {rules_.usual_ending(), contested}).point};
      // What is played to settle a doubt is given back.
      if (rules_.scoring == Scoring::Territory && !is_resumed) check_waste(game, move);
      game.play(move).value();
      std::erase_if(contested, [&](Point stone) { return game.grid()[stone] == Cell::Empty; });
      passes = move.point.is_pass() ? passes + 1 : 0;
    }
    return true;
  }

  // A stone inside a territory, when the referee finds the whole board settled whoever moves next.
  void check_waste(const Position& game, Move move) {
    // Until then, a whole board can be the territory of a stone or two.
    if (move.point.is_pass() || game.move_count() < game.size().area() / 4) return;
    const RefereeOpinion opinion = ask_referee(game.grid(), referee_);
    const Cell owner = score(game, opinion.dead).owners[move.point];
    if (!opinion.is_clean || owner == Cell::Empty) return;
    note(std::format("needless stones in {} territory, by {}",
                     owner == stone_of(move.colour) ? "its own" : "the other's", names_[move.colour]),
         game, move_text(move, game.size()));
  }

  void note(const std::string& what, const Position& game, const std::string& detail = "") {
    ++counts_[what];
    std::cerr << std::format("{}: {} {}\n", title_, what, detail);
    const Point last = game.moves().back().point;
    for (const Point point : game.size().points()) {
      std::cerr << (point == last ? "xo." : "XO.")[static_cast<int>(game.grid()[point])]
                << (point.x() + 1 == game.size().width ? '\n' : ' ');
    }
  }

  Rules rules_;
  Evaluator& network_;
  Evaluator& referee_;
  PerColour<const char*> names_;
  PerColour<std::unique_ptr<Bot>> bots_;
  std::string title_;
  int moves_ = 0;
  std::map<std::string, int> counts_;
};

int run(int games, std::vector<std::string> names) {
  if (names.empty()) {
    for (int index = 0; index <= std::to_underlying(RuleSet::TrompTaylor); ++index)
      names.push_back(rules_name(Rules::of(static_cast<RuleSet>(index))));
  }
  NetworkLoader network(PONNUKI_NETWORK_FILE, 1);
  NetworkLoader referee(PONNUKI_REFEREE_FILE, 1);
  bool is_met = true;
  for (const std::string& name : names) {
    RuleSetTrial trial(parse_rules(name).value(), *network.evaluators().value().front(),
                       *referee.evaluators().value().front());
    for (int number = 0; number < games; ++number) trial.add_game(number);
    is_met = trial.report(games) && is_met;
  }
  return is_met ? EXIT_SUCCESS : EXIT_FAILURE;
}

}  // namespace
}  // namespace ponnuki

int main(int argc, char** argv) {
  return ponnuki::run(argc > 1 ? std::stoi(argv[1]) : 50, {argv + std::min(argc, 2), argv + argc});
}
