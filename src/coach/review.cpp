#include "coach/review.h"

#include <algorithm>
#include <cmath>

#include "rules/handicap.h"
#include "rules/rank.h"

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
// While both sides overlook one urgent point, each move in turn loses it again. The move to learn from
// is the first that cost this share of the worst, which is the same within the error of an estimate.
constexpr float kShareOfWorst = 0.8F;
// The lead can also seesaw for dozens of moves over one fight, in which the network names ever new points,
// and which it may simply misread. One seesaw gives at most this many of a side's turning points.
constexpr int kMostFromSeesaw = 5;
// A game is decided once one side's lead stays above this many points for each line of the board.
constexpr float kDecisiveLeadPerLine = 1.5F;
// What an apparent loss counts for once the game is decided. A large one is still worth a look, since many of
// the small ones come to nothing.
constexpr float kSuspicionOnceDecided = 0.5F;
// What a mistake's points count for, when moments are chosen: after the game was decided, when the better
// move is beyond the player's rank, when no cause is known, and when the network itself thought of the move
// played. Such a mistake is a subtle one, and more often the network's own.
constexpr float kWeightOnceDecided = 0.2F;
constexpr float kWeightOutOfReach = 0.4F;
constexpr float kWeightUnexplained = 0.1F;
constexpr float kWeightIfSuggested = 0.4F;
// Up to this many moments, a review is made up with unexplained ones, and with one more of the weaker side's.
constexpr int kEnoughMoments = 5;
// The better move is within reach when its policy is at least this at 30 kyu, which halves every so many
// ranks.
constexpr float kBeginnersLeastPrior = 0.08F;
constexpr float kRanksToHalvePrior = 6;
constexpr int kUsualRank = kyu(12);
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

// The number of the last move that was made while the game was open. It goes by what happened, since amateurs
// and receivers of a handicap often lose a lead that would decide a game between equals.
int last_open_move(const EvaluatedGame& game) {
  const float decisive = kDecisiveLeadPerLine * std::sqrt(static_cast<float>(game.line.size().area()));
  const float winner = std::copysign(1.0F, game.evaluations.back().black_lead);
  int n = game.line.move_count();
  while (n >= 0 && winner * game.evaluations[n].black_lead >= decisive) --n;
  return n + 1;
}

bool is_within_reach(const MoveAnalysis& mistake, std::optional<int> rank) {
  const auto ranks = static_cast<float>(rank.value_or(kUsualRank));
  return mistake.best_prior >= kBeginnersLeastPrior * std::exp2(-ranks / kRanksToHalvePrior);
}

bool is_explained(const MoveAnalysis& mistake) {
  return mistake.finding.cause != Cause::Unknown;
}

bool is_same_mistake(const MoveAnalysis& first, const MoveAnalysis& second) {
  if (first.played.colour != second.played.colour) return false;
  const std::vector<Point>& stones = first.finding.stones;
  return first.best == second.best ||
         (first.finding.cause == second.finding.cause &&
          std::ranges::find_first_of(stones, second.finding.stones) != stones.end());
}

// The mistakes among the analyses. Each side's costliest that was made while the game was open, and is within
// its reach, comes first.
std::vector<MoveAnalysis> by_teaching_value(const EvaluatedGame& game,
                                            std::span<const MoveAnalysis> analyses) {
  const int last_open = last_open_move(game);
  const auto weight_of = [&](const MoveAnalysis& it) {
    return (it.move_number <= last_open ? 1 : kWeightOnceDecided) *
           (is_within_reach(it, game.ranks[it.played.colour]) ? 1 : kWeightOutOfReach);
  };
  std::vector<MoveAnalysis> ranked(analyses.begin(), analyses.end());
  std::erase_if(ranked, [](const MoveAnalysis& it) { return it.points_lost < kSmallestMistake; });
  // Analyses arrive in any order, so ties go to the earlier move.
  std::ranges::sort(ranked, {},
                    [](const MoveAnalysis& it) { return std::pair(-it.points_lost, it.move_number); });
  PerColour<int> costliest;
  for (const MoveAnalysis& it : ranked) {
    if (costliest[it.played.colour] == 0 && weight_of(it) == 1) costliest[it.played.colour] = it.move_number;
  }
  std::ranges::stable_sort(ranked, std::greater(), [&](const MoveAnalysis& it) {
    // A stored analysis may be damaged, and name a move that the game does not have.
    const bool was_suggested =
        it.move_number <= game.line.move_count() &&
        std::ranges::contains(game.evaluations[it.move_number - 1].suggestions, it.played.point);
    return std::pair(it.move_number == costliest[it.played.colour],
                     it.points_lost * weight_of(it) * (was_suggested ? kWeightIfSuggested : 1) *
                         (is_explained(it) ? 1 : kWeightUnexplained));
  });
  return ranked;
}

// A mistake that was repeated keeps the rank of its worst time. It is shown where it first cost as much, and
// if possible where it has a cause.
std::vector<MoveAnalysis> without_repeats(const std::vector<MoveAnalysis>& ranked) {
  std::vector<MoveAnalysis> distinct;
  for (const MoveAnalysis& worst : ranked) {
    const auto repeats = [&](const MoveAnalysis& other) { return is_same_mistake(worst, other); };
    if (std::ranges::any_of(distinct, repeats)) continue;
    const MoveAnalysis* first = &worst;
    for (const MoveAnalysis& other : ranked) {
      const bool is_told_alike = other.finding.cause == worst.finding.cause || !is_explained(worst);
      if (repeats(other) && is_told_alike && other.points_lost >= kShareOfWorst * worst.points_lost &&
          std::pair(!is_explained(other), other.move_number) <
              std::pair(!is_explained(*first), first->move_number)) {
        first = &other;
      }
    }
    // Two different mistakes can both share stones with one earlier move, which is shown only once.
    if (!std::ranges::contains(distinct, first->move_number, &MoveAnalysis::move_number))
      distinct.push_back(*first);
  }
  return distinct;
}

int handicap_moves_of(const Line& line) {
  const auto is_white_stone = [](Move move) { return move.colour == Colour::White && !move.point.is_pass(); };
  int n = 0;
  while (n < line.move_count() && !is_white_stone(line.move(n + 1))) ++n;
  return handicap_move_count(line.position_at(n));
}

std::vector<int> likely_mistakes(const EvaluatedGame& game, const std::vector<int>& graded, int per_side) {
  const int last_open = last_open_move(game);
  std::vector<Suspect> suspects;
  for (const int number : graded) {
    const float loss = apparent_loss(game, number);
    if (loss < kSuspiciousLoss) continue;
    suspects.push_back({.number = number,
                        .colour = game.line.move(number).colour,
                        .loss = number <= last_open ? loss : kSuspicionOnceDecided * loss,
                        .urgent = game.evaluations[number - 1].suggestions.front(),
                        .seesaw = start_of_seesaw(game, number)});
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
        count_like(suspect, &Suspect::seesaw) < kMostFromSeesaw) {
      taken.push_back(suspect);
    }
  };
  for (const Suspect& worst : suspects) {
    if (count_like(worst, &Suspect::urgent) > 0) continue;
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
  if (first_round.size() == numbers.size() &&
      std::ranges::count_if(choose_moments(game, first_round), is_explained) < kEnoughMoments)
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

std::vector<MoveAnalysis> choose_moments(const EvaluatedGame& game, std::span<const MoveAnalysis> analyses) {
  if (!game.is_whole()) return {};
  const std::vector<MoveAnalysis> ranked = without_repeats(by_teaching_value(game, analyses));
  std::vector<MoveAnalysis> moments;
  std::vector<MoveAnalysis> spares;
  const int last_open = last_open_move(game);
  PerColour<int> chosen;
  for (const MoveAnalysis& mistake : ranked) {
    int& count = chosen[mistake.played.colour];
    const bool teaches = is_explained(mistake) && mistake.move_number <= last_open;
    const bool is_chosen = count == 0 || (count < kMomentsPerSide && teaches);
    (is_chosen ? moments : spares).push_back(mistake);
    count += is_chosen ? 1 : 0;
  }
  for (const MoveAnalysis& spare : spares) {
    if (std::ssize(moments) < kEnoughMoments && chosen[spare.played.colour]++ <= kMomentsPerSide)
      moments.push_back(spare);
  }
  std::ranges::sort(moments, {}, &MoveAnalysis::move_number);
  return moments;
}

std::vector<MoveAnalysis> choose_good_moves(std::span<const MoveAnalysis> analyses) {
  std::vector<MoveAnalysis> good(analyses.begin(), analyses.end());
  std::erase_if(good, [](const MoveAnalysis& it) {
    return it.points_ahead < kSmallestMistake || it.best_prior > kObviousPolicy || it.played.point.is_pass();
  });
  std::ranges::sort(good, {},
                    [](const MoveAnalysis& it) { return std::pair(-it.points_ahead, it.move_number); });
  PerColour<int> taken;
  std::erase_if(good, [&](const MoveAnalysis& it) { return ++taken[it.played.colour] > 1; });
  std::ranges::sort(good, {}, &MoveAnalysis::move_number);
  return good;
}

}  // namespace ponnuki
