// Plays whole games, sloppy ones among them, and measures the judge against two oracles and the bots'
// manners at the end. Positions that fall short go to standard error.
//
// Usage: finished_games [GAMES [FILE]]
// FILE keeps the games and GNU Go's answers, so that a later run measures the judge on the same ones.

#include <algorithm>
#include <format>
#include <fstream>
#include <iostream>
#include <map>
#include <sstream>

#include "cli/network_loader.h"
#include "judge/judge.h"
#include "manners.h"
#include "oracles.h"

namespace ponnuki {
namespace {

// Lists of points that are slow to come by, each on a line after its name.
class Notebook {
 public:
  explicit Notebook(const std::string& path) : file_(path, std::ios::app) {
    std::ifstream old(path);
    for (std::string line; std::getline(old, line);) {
      std::istringstream words(line);
      std::string name;
      words >> name;
      auto& points = pages_[name];
      for (int index = 0; words >> index;) points.push_back(Point::from_index(index));
    }
  }

  const std::vector<Point>& recall(const std::string& name, auto work_out) {
    if (!pages_.contains(name)) {
      pages_[name] = work_out();
      file_ << name;
      for (const Point point : pages_[name]) file_ << ' ' << point.index();
      file_ << '\n' << std::flush;
    }
    return pages_[name];
  }

 private:
  std::ofstream file_;
  std::map<std::string, std::vector<Point>> pages_;
};

class Trial {
 public:
  Trial(Evaluator& network, Evaluator& referee, Notebook& notebook)
      : network_(network), referee_(referee), notebook_(notebook) {}

  void add_game(int number) {
    const Pairing pairing(number);
    name_ = std::format("game-{}", number);
    Position game(pairing.size);
    const auto played = [&] {
      std::vector<Point> points;
      const Position fresh = play_game(pairing, network_);
      for (const Move move : fresh.moves()) points.push_back(move.point);
      return points;
    };
    bool has_settled = false;
    for (const Point point : notebook_.recall(name_, played)) {
      if (!has_settled && game.trailing_passes() == 1 && game.to_move() != pairing.person) {
        has_settled = is_settled(game, judge(game, &network_, 1));
        if (has_settled) count("passes answered at once when settled", point.is_pass(), game);
      }
      game.play({game.to_move(), point}).value();
    }
    count("games that end by themselves", game.trailing_passes() == 2, game);
    check_verdicts(game);
    if (number % 4 == 1) check_cleanup(game);
    if (number % 4 != 0) return;
    name_ += "-early";
    check_verdicts(stopped_early(game, pairing));
  }

  bool report() {
    for (const auto& [what, score] : scores_)
      std::cout << std::format("{:4} of {:4}  {}\n", score.met, score.of, what);
    const auto reaches = [&](const std::string& what, int percent) {
      return scores_[what].met * 100 >= scores_[what].of * percent;
    };
    return reaches("games that end by themselves", 100) &&
           reaches("passes answered at once when settled", 95) &&
           reaches("with the network: clean endings counted at once", 95);
  }

 private:
  void count(const std::string& what, bool is_met, const Position& position) {
    if (scores_[what].add(is_met)) return;
    std::cerr << std::format("{}: not among the {}\n", name_, what);
    for (const Point point : position.size().points())
      std::cerr << "XO."[static_cast<int>(position.grid()[point])]
                << (point.x() + 1 == position.size().width ? '\n' : ' ');
  }

  void check_verdicts(const Position& position) {
    const RefereeOpinion referee = ask_referee(position.grid(), referee_);
    const auto& gnugo = notebook_.recall(name_ + "-gnugo", [&] {
      const auto dead = dead_by_gnugo(position.grid());
      if (!dead) throw std::runtime_error("gnugo is not on PATH");
      return *dead;
    });
    scores_["endings that the referee calls clean"].add(referee.is_clean);
    const bool oracles_agree = scores_["endings on which the oracles agree"].add(referee.dead == gnugo);
    for (Evaluator* network : {&network_, static_cast<Evaluator*>(nullptr)}) {
      const std::string mode = network != nullptr ? "with the network: " : "without the network: ";
      const Verdict verdict = judge(position, network, 1);
      std::vector<Point> dead = verdict.stones(Life::Dead);
      std::ranges::sort(dead);
      if (referee.is_clean) {
        count(mode + "clean endings counted at once", verdict.is_sure(), position);
      } else {
        scores_[mode + "other endings sent back to play"].add(!verdict.is_sure());
      }
      if (oracles_agree) count(mode + "dead stones as both oracles have them", dead == gnugo, position);
      if (verdict.is_sure())
        count(mode + "sure verdicts that an oracle shares", dead == gnugo || dead == referee.dead, position);
      for (const GroupVerdict& group : verdict.groups) {
        if (group.life == Life::Dead && !group.unsettled && &group == largest_dead(verdict))
          count(mode + "captures shown", !show_capture(position, group.stones.front(), network, 1).empty(),
                position);
      }
    }
  }

  static const GroupVerdict* largest_dead(const Verdict& verdict) {
    return &*std::ranges::max_element(verdict.groups, {}, [](const GroupVerdict& group) {
      return group.life == Life::Dead ? group.stones.size() : 0;
    });
  }

  void check_cleanup(const Position& game) {
    const Verdict verdict = judge(game, &network_, 1);
    if (!verdict.is_sure() || verdict.stones(Life::Dead).empty()) return;
    const Colour cleaner = opponent(largest_dead(verdict)->colour);
    for (const std::string bot : {"medium", "hard"}) {
      count("clean-ups by " + bot + ", counting as it stands",
            cleans_up(game, verdict, cleaner, bot, Ending::AsItStands), game);
      count("clean-ups by " + bot + " of contested stones",
            cleans_up(game, verdict, cleaner, bot, Ending::MarkDead), game);
    }
  }

  Evaluator& network_;
  Evaluator& referee_;
  Notebook& notebook_;
  std::string name_;
  std::map<std::string, Share> scores_;
};

int run(int games, const std::string& file) {
  NetworkLoader network(PONNUKI_NETWORK_FILE, 1);
  NetworkLoader referee(PONNUKI_REFEREE_FILE, 1);
  Notebook notebook(file);
  Trial trial(*network.evaluators().value().front(), *referee.evaluators().value().front(), notebook);
  for (int number = 0; number < games; ++number) trial.add_game(number);
  return trial.report() ? EXIT_SUCCESS : EXIT_FAILURE;
}

}  // namespace
}  // namespace ponnuki

int main(int argc, char** argv) {
  return ponnuki::run(argc > 1 ? std::stoi(argv[1]) : 200, argc > 2 ? argv[2] : "");
}
