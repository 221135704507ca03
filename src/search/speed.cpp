#include "search/speed.h"

#include <atomic>
#include <thread>

#include "net/cache.h"
#include "net/network_evaluator.h"
#include "search/guided_search.h"
#include "search/playout.h"
#include "search/playout_search.h"

namespace ponnuki {
namespace {

constexpr int kBenchmarkStages = 4;

int evaluate_until(const Position& position, std::span<Evaluator* const> evaluators, double end,
                   const Clock& clock) {
  std::atomic<int> done = 0;
  const auto work = [&](Evaluator* evaluator) {
    do {
      evaluator->evaluate({&position, done++ % kSymmetries});
    } while (clock() < end);
  };
  std::vector<std::thread> helpers;
  for (Evaluator* evaluator : evaluators.subspan(1)) helpers.emplace_back(work, evaluator);
  work(evaluators.front());
  for (std::thread& helper : helpers) helper.join();
  return done;
}

int play_random_games_until(Size size, double end, const Clock& clock, Random& random) {
  constexpr int kGamesBetweenClockChecks = 32;
  const Board empty(size);
  int games = 0;
  // Keeps the count from being optimised away.
  [[maybe_unused]] volatile int lead = 0;
  do {
    Board board = empty;
    Playout(board, random, PlayoutStyle::Uniform).finish({Colour::White, Point::pass()});
    lead = final_black_lead(board.grid());
  } while (++games % kGamesBetweenClockChecks != 0 || clock() < end);
  return games;
}

// Evaluators for some threads, already set up for one size of board.
struct WarmEvaluators {
  WarmEvaluators(const std::shared_ptr<const Network>& network, const Position& position, int threads) {
    const auto cache = std::make_shared<EvaluationCache>();
    for (int thread = 0; thread < threads; ++thread) {
      auto evaluator = make_evaluator(network);
      evaluator->evaluate({&position});
      bare.push_back(evaluator.get());
      owned.push_back(std::make_unique<CachingEvaluator>(std::move(evaluator), cache));
      cached.push_back(owned.back().get());
    }
  }

  std::vector<std::unique_ptr<Evaluator>> owned;
  std::vector<Evaluator*> bare;
  std::vector<Evaluator*> cached;
};

}  // namespace

std::vector<Position> benchmark_positions(Size size) {
  std::vector<Move> moves;
  Board board(size);
  Random random(1);
  Playout(board, random).finish({Colour::White, Point::pass()}, [&](Move move) { moves.push_back(move); });

  std::vector<Position> positions;
  Position position(size);
  auto next = moves.begin();
  for (int stage = 0; stage < kBenchmarkStages; ++stage) {
    const int length = size.area() * (1 + 3 * stage) / 20;
    while (position.move_count() < length && next != moves.end() && position.play(*next)) ++next;
    positions.push_back(position);
  }
  return positions;
}

Speed measure_speed(const std::shared_ptr<const Network>& network, Size size, int threads, double seconds,
                    const Clock& clock) {
  const std::vector<Position> positions = benchmark_positions(size);
  const WarmEvaluators evaluators(network, positions.front(), threads);
  const double share = seconds / kBenchmarkStages;
  const auto rate = [&](auto count_work) {
    const double start = clock();
    double count = 0;
    for (const Position& position : positions) count += count_work(position);
    return count / (clock() - start);
  };
  Random random(1);
  return {
      .evaluations = rate([&](const Position& position) {
        return evaluate_until(position, evaluators.bare, clock() + share, clock);
      }),
      .visits = rate([&](const Position& position) {
        return GuidedSearch(evaluators.cached, 1, clock, kTunedSearch)
            .analyse(position, {{.seconds = share}})
            .visits;
      }),
      .playouts = rate([&](const Position& position) {
        std::vector<Point> moves = position.legal_points(position.to_move());
        moves.push_back(Point::pass());
        return search_playouts(position, moves, {.seconds = share, .spend_all = true}, clock, random)
            .result()
            .playouts;
      }),
      .random_games = rate([&](const Position& /*position*/) {
        return play_random_games_until(size, clock() + share, clock, random);
      }),
  };
}

}  // namespace ponnuki
