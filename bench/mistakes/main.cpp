// Plants beginners' mistakes in generated games, reviews each game, and counts how often the
// review finds the move and names its cause. Every cause stated for any move is also audited.
//
// Usage: planted_mistakes [GAMES_PER_KIND [SEED [small]]]
// With "small", the coach does without the larger network.

#include <array>
#include <cstdlib>
#include <format>
#include <iostream>

#include "audit.h"
#include "cli/network_loader.h"
#include "coach/review.h"
#include "net/network_evaluator.h"
#include "planting.h"
#include "sgf/writer.h"

namespace ponnuki {
namespace {

constexpr std::array kKinds{Cause::LeftInAtari, Cause::MissedCapture,        Cause::SelfAtari,
                            Cause::RanInLadder, Cause::ChasedInBrokenLadder, Cause::FilledOwnEye,
                            Cause::GroupDied,   Cause::AllowedCut,           Cause::PassedWithOpenBorder,
                            Cause::PlayedSmall};
constexpr std::array kSides{9, 13, 9, 9, 19, 9};
// Some mistakes seldom become possible. Such a kind gets fewer games, and the run still ends.
constexpr int kTriesPerGame = 500;

struct Tally {
  int games = 0;
  int found = 0;
  int named = 0;
  int stated = 0;
  int untrue = 0;
};

// The planter knows only that stones are lost or spared. The coach may say more exactly how.
bool is_kind(Cause cause, Cause kind) {
  switch (cause) {
    case Cause::CaughtInNet:
    case Cause::CaughtInSnapback:
    case Cause::MissedLife:
      return kind == Cause::GroupDied;
    case Cause::MissedKill:
      return kind == Cause::MissedCapture;
    case Cause::LostCapturingRace:
      return kind == Cause::GroupDied || kind == Cause::MissedCapture;
    default:
      return cause == kind;
  }
}

void show(const std::string& complaint, const Position& game) {
  std::string text = write_sgf(Record(game).tree());
  std::erase(text, '\n');
  std::cerr << complaint << '\n' << text << '\n';
}

void review(const PlantedGame& planted, Cause kind, CoachNetworks networks, Evaluator& referee,
            Tally& tally) {
  const Line line(planted.game);
  std::vector<QuickEvaluation> evaluations;
  for (int n = 0; n <= line.move_count(); ++n)
    evaluations.push_back(evaluate_position(line, n, networks.usual));
  const EvaluatedGame game{line, evaluations};
  std::vector<MoveAnalysis> analyses;
  for (auto round = turning_points(game); !round.empty(); round = turning_points(game, analyses)) {
    for (const int number : round) analyses.push_back(analyse_move(line, number, networks).result());
  }

  ++tally.games;
  std::optional<Cause> named;
  for (const MoveAnalysis& moment : choose_moments(game, analyses)) {
    if (moment.played.colour != line.move(planted.last_move).colour) continue;
    const Cause cause = moment.finding.cause;
    tally.stated += cause == Cause::Unknown ? 0 : 1;
    if (!is_truthful(line.position_at(moment.move_number - 1), moment, referee)) {
      ++tally.untrue;
      show(std::format("UNTRUE: {} at move {}", cause_name(cause), moment.move_number), planted.game);
    }
    const bool is_planted =
        moment.move_number == planted.first_move || moment.move_number == planted.last_move;
    if (is_planted && named != kind) named = is_kind(cause, kind) ? kind : cause;
  }
  tally.found += named ? 1 : 0;
  tally.named += named == kind ? 1 : 0;
  const std::string_view verdict = named ? cause_name(*named) : "not a moment";
  if (named != kind)
    show(std::format("{} at move {}: {}", cause_name(kind), planted.last_move, verdict), planted.game);
}

int run(int games_per_kind, std::uint64_t seed, bool small_only) {
  const auto network = make_evaluator(load_network(PONNUKI_NETWORK_FILE).value());
  const auto referee = make_evaluator(load_network(PONNUKI_REFEREE_FILE).value());
  const CoachNetworks networks(*network, small_only ? nullptr : referee.get());
  Tally tally;
  for (const Cause kind : kKinds) {
    Random random(seed * 100 + static_cast<int>(kind));
    const Tally before = tally;
    for (int i = 0; tally.games - before.games < games_per_kind && i < kTriesPerGame * games_per_kind; ++i) {
      const auto planted =
          plant_mistake(kind, Size::square(kSides[i % kSides.size()]), *network, *referee, random);
      if (planted) review(*planted, kind, networks, *referee, tally);
    }
    std::cout << std::format("{:26} found {}, named {} of {}\n", cause_name(kind), tally.found - before.found,
                             tally.named - before.named, tally.games - before.games)
              << std::flush;
  }
  std::cout << std::format(
      "{} of {} planted mistakes found, {} with the right cause; {} of {} stated causes untrue\n",
      tally.found, tally.games, tally.named, tally.untrue, tally.stated);
  return tally.named * 10 >= tally.games * 9 && tally.untrue == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

}  // namespace
}  // namespace ponnuki

int main(int argc, char** argv) {
  return ponnuki::run(argc > 1 ? std::stoi(argv[1]) : 10, argc > 2 ? std::stoull(argv[2]) : 1,
                      argc > 3 && std::string_view(argv[3]) == "small");
}
