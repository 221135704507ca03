#include "coach/review.h"

#include <algorithm>
#include <cmath>

#include "coach/plain_fault.h"
#include "rules/handicap.h"

namespace ponnuki {
namespace {

// All by judgement, and checked on the benchmarks in docs/review.md.

// The apparent loss, in points, that earns a move the deeper pass. It is less than kSmallestMistake, since
// one evaluation often sees only part of a loss.
constexpr float kSuspiciousLoss = 1.5F;
// And for a move that overlooks the same point as others that are searched, with the most such moves.
constexpr float kSuspiciousAgain = 5;
constexpr int kMostForOnePoint = 3;
// The apparent loss of not playing a move that the network is certain of, even if the lead does not fall.
constexpr float kIgnoredAdviceLoss = 6;
// The lead can also seesaw for dozens of moves over one fight, in which the network names ever new points,
// and which it may simply misread. One seesaw gives at most this many of a side's turning points.
constexpr int kMostFromSeesaw = 5;
// What a plain fault, or a pass that seems to lose points, adds to the apparent loss. The network sees little
// of such a loss at first, and the fault is the move's own, whatever else is being overlooked.
constexpr float kSuspicionOfPlainFault = 5;
// A game is decided once one side's lead stays above this many points for each line of the board.
constexpr float kDecisiveLeadPerLine = 1.5F;
// What an apparent loss counts for once the game is decided. A large one is still worth a look, since many of
// the small ones come to nothing.
constexpr float kSuspicionOnceDecided = 0.5F;
// A first round that finds this many mistakes has used most of a review's minute. It is then enough if it
// gives this many moments with a cause.
constexpr int kManyMistakes = 13;
constexpr int kFewestExplained = 3;
// How many of each side's moves are searched for being good.
constexpr int kGoodMovesTriedPerSide = 2;

// A move that may be a mistake.
struct Suspect {
  int number;
  Colour colour;
  float loss;
  // The network's first choice in its place.
  Point urgent;
  // The move at which the lead began to seesaw, or its own number.
  int seesaw;
  bool has_plain_fault;
};

// Back to where each move stops giving away about what the one before it gave.
int start_of_seesaw(const EvaluatedGame& game, int number) {
  for (; number > 1; --number) {
    const auto [less, more] = std::minmax({game.fall_at(number - 1), game.fall_at(number)});
    if (less < std::max(kSuspiciousAgain, more / 2)) break;
  }
  return number;
}

float apparent_loss(const EvaluatedGame& game, int number) {
  const Line& line = game.line;
  float loss = game.fall_at(number);
  // The network may see a mistake only once it is punished. A reply cannot gain more than the move gave away,
  // so a fall after the reply is charged to the move too.
  if (number < line.move_count() && line.follows_from_move(number + 1))
    loss += std::max(0.0F, -game.fall_at(number + 1));
  // The network's policy sometimes sees an urgent point that its lead does not.
  const QuickEvaluation& before = game.evaluations[number - 1];
  if (before.suggestions.front() == line.move(number).point) return loss;
  return std::max(loss, kIgnoredAdviceLoss * before.confidence);
}

int handicap_moves_of(const Line& line) {
  const auto is_white_stone = [](Move move) { return move.colour == Colour::White && !move.point.is_pass(); };
  int n = 0;
  while (n < line.move_count() && !is_white_stone(line.move(n + 1))) ++n;
  return handicap_move_count(line.position_at(n));
}

std::vector<int> likely_mistakes(const EvaluatedGame& game, const std::vector<int>& graded, int per_side) {
  const int last_open = game.last_open_move();
  std::vector<Suspect> suspects;
  for (const int number : graded) {
    const Move move = game.line.move(number);
    float loss = std::max(0.0F, apparent_loss(game, number));
    const bool is_faulty = move.point.is_pass()
                               ? loss >= kSuspiciousLoss
                               : has_plain_fault(game.line.position_at(number - 1), move.point);
    if (is_faulty) loss += kSuspicionOfPlainFault;
    if (loss < kSuspiciousLoss) continue;
    suspects.push_back({.number = number,
                        .colour = move.colour,
                        .loss = number <= last_open ? loss : kSuspicionOnceDecided * loss,
                        .urgent = game.evaluations[number - 1].suggestions.front(),
                        .seesaw = start_of_seesaw(game, number),
                        .has_plain_fault = is_faulty});
  }
  std::ranges::stable_sort(suspects, std::greater(), &Suspect::loss);

  std::vector<Suspect> taken;
  const auto count_like = [&](const Suspect& suspect, auto field) {
    return std::ranges::count_if(taken, [&](const Suspect& other) {
      return other.colour == suspect.colour && other.*field == suspect.*field;
    });
  };
  const auto take = [&](const Suspect& suspect) {
    if (count_like(suspect, &Suspect::colour) < per_side && count_like(suspect, &Suspect::number) == 0 &&
        (suspect.has_plain_fault || count_like(suspect, &Suspect::seesaw) < kMostFromSeesaw)) {
      taken.push_back(suspect);
    }
  };
  for (const Suspect& worst : suspects) {
    if (count_like(worst, &Suspect::urgent) > 0 && !worst.has_plain_fault) continue;
    const Suspect* first = &worst;
    for (const Suspect& other : suspects) {
      if (other.colour == worst.colour && other.urgent == worst.urgent &&
          other.loss >= kShareOfWorst * worst.loss && other.number < first->number) {
        first = &other;
      }
    }
    take(*first);
    take(worst);
  }
  // The move played may have a fault of its own, so while there is room each point gets a third move.
  for (const Suspect& next : suspects) {
    if (next.loss >= kSuspiciousAgain && count_like(next, &Suspect::urgent) < kMostForOnePoint) take(next);
  }
  std::vector<int> numbers;
  std::ranges::transform(taken, std::back_inserter(numbers), &Suspect::number);
  return numbers;
}

// Moves that the network thought of without being sure, and liked better once they were played.
std::vector<int> likely_good_moves(const EvaluatedGame& game, std::vector<int> graded) {
  std::erase_if(graded, [&](int number) {
    const QuickEvaluation& before = game.evaluations[number - 1];
    const Point played = game.line.move(number).point;
    return played.is_pass() || game.fall_at(number) >= 0 ||
           !std::ranges::contains(before.suggestions, played) ||
           (played == before.suggestions.front() && before.confidence > kObviousPolicy);
  });
  std::ranges::stable_sort(graded, {}, [&](int number) { return game.fall_at(number); });
  PerColour<int> taken;
  std::erase_if(graded,
                [&](int number) { return ++taken[game.line.move(number).colour] > kGoodMovesTriedPerSide; });
  return graded;
}

bool needs_second_round(const EvaluatedGame& game, const std::vector<MoveAnalysis>& first_round) {
  const auto is_mistake = [](const MoveAnalysis& it) { return it.points_lost >= kSmallestMistake; };
  const auto explained = std::ranges::count_if(choose_moments(game, first_round), is_explained);
  const bool took_long = std::ranges::count_if(first_round, is_mistake) >= kManyMistakes;
  return explained < (took_long ? kFewestExplained : kEnoughMoments);
}

}  // namespace

std::vector<int> EvaluatedGame::graded_moves() const {
  std::vector<int> numbers;
  if (!is_whole()) return numbers;
  for (int number = handicap_moves_of(line) + 1; number <= line.move_count(); ++number) {
    if (!evaluations[number - 1].suggestions.empty() && line.follows_from_move(number))
      numbers.push_back(number);
  }
  return numbers;
}

float EvaluatedGame::fall_at(int number) const {
  const auto sign = static_cast<float>(sign_of(line.move(number).colour));
  return sign * (evaluations[number - 1].black_lead - evaluations[number].black_lead);
}

// It goes by what happened, since amateurs and receivers of a handicap often lose a lead that would decide a
// game between equals.
int EvaluatedGame::last_open_move() const {
  const float decisive = kDecisiveLeadPerLine * std::sqrt(static_cast<float>(line.size().area()));
  const float winner = std::copysign(1.0F, evaluations.back().black_lead);
  int n = line.move_count();
  while (n >= 0 && winner * evaluations[n].black_lead >= decisive) --n;
  return n + 1;
}

std::vector<int> turning_points(const EvaluatedGame& game, std::span<const MoveAnalysis> analyses) {
  if (!game.is_whole()) return {};
  const std::vector<int> graded = game.graded_moves();
  std::vector<int> numbers = likely_mistakes(game, graded, kTurningPointsPerSide);
  const auto add = [&](const std::vector<int>& more) {
    for (const int number : more) {
      if (!std::ranges::contains(numbers, number)) numbers.push_back(number);
    }
  };
  add(likely_good_moves(game, graded));
  // Only the first round decides, so that a review that was stopped and taken up again ends the same.
  std::vector<MoveAnalysis> first_round;
  for (const int number : numbers) {
    const auto found = std::ranges::find(analyses, number, &MoveAnalysis::move_number);
    if (found != analyses.end()) first_round.push_back(*found);
  }
  if (first_round.size() == numbers.size() && needs_second_round(game, first_round))
    add(likely_mistakes(game, graded, kMostTurningPointsPerSide));
  std::erase_if(numbers, [&](int number) {
    return std::ranges::contains(analyses, number, &MoveAnalysis::move_number);
  });
  return numbers;
}

Task<MoveAnalysis> analyse_move(const Line& line, int number, CoachNetworks networks) {
  const Position position = line.position_at(number - 1);
  const Point played = line.move(number).point;
  std::optional<MoveAnalysis> analysis = co_await analyse_if_unremarkable(position, played, networks.usual);
  if (!analysis) analysis = co_await analyse_move(position, played, networks);
  analysis->move_number = number;
  co_return *std::move(analysis);
}

}  // namespace ponnuki
