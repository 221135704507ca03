#include "miner/self_play.h"

#include <array>
#include <cmath>

#include "rules/random.h"
#include "sgf/sgf_values.h"

namespace ponnuki::miner {
namespace {

constexpr auto kSidesInTurn = std::to_array({9, 9, 13, 9, 7, 9, 13, 9});
// Above 1, so that the games have more fights and dead groups than the network's own would.
constexpr double kPolicyTemperature = 1.15;
// Moves below this prior are noise.
constexpr float kLeastPrior = 0.01F;

// Under territory scoring the network passes early, and leaves dead stones and neutral points as people do.
Position empty_game(int side) {
  return Position(Size::square(side), 6.5, Rules::of(RuleSet::Japanese));
}

Point draw_move(const Position& position, const Evaluation& evaluation, Random& random) {
  const Size size = position.size();
  const auto& policy = evaluation.policy;
  Point drawn = size.point_at(static_cast<int>(std::ranges::max_element(policy) - policy.begin()));
  if (drawn.is_pass()) return drawn;
  double total = 0;
  for (const Point point : size.points()) {
    if (policy[size.offset(point)] < kLeastPrior) continue;
    const double weight = std::pow(policy[size.offset(point)], 1 / kPolicyTemperature);
    total += weight;
    if (random.fraction() * total < weight) drawn = point;
  }
  return drawn;
}

}  // namespace

Position play_game(std::uint64_t seed, Evaluator& network) {
  Random random(seed);
  Position game = empty_game(kSidesInTurn.at(seed % kSidesInTurn.size()));
  while (game.move_count() < game.size().area()) {
    const Evaluation evaluation = network.evaluate({&game, random.below(kSymmetries)});
    const Point move = draw_move(game, evaluation, random);
    if (move.is_pass() || !game.play({game.to_move(), move})) break;
    // A side that is far ahead or behind plays slackly, so komi follows the lead.
    const double black_lead = evaluation.lead * static_cast<float>(sign_of(opponent(game.to_move())));
    game.set_komi(game.komi() + std::round(black_lead / 2));
  }
  return game;
}

std::string game_line(const Position& game) {
  std::string line = sgf_size(game.size()) + ' ';
  for (const Move move : game.moves()) line += sgf_point(move.point);
  return line;
}

std::optional<Position> read_game_line(std::string_view line) {
  const std::size_t space = line.find(' ');
  const std::optional<Size> size = parse_sgf_size(line.substr(0, space));
  if (space == std::string_view::npos || !size || !size->is_valid()) return std::nullopt;
  Position game = empty_game(size->width);
  for (std::size_t i = space + 1; i < line.size(); i += 2) {
    const std::optional<Point> point = parse_sgf_move(line.substr(i, 2), *size);
    if (!point || !game.play({game.to_move(), *point})) return std::nullopt;
  }
  return game;
}

}  // namespace ponnuki::miner
