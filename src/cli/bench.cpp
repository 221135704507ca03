#include "cli/bench.h"

#include <cmath>
#include <format>
#include <ostream>

#include "cli/network_loader.h"
#include "cli/notation.h"
#include "cli/system.h"
#include "cli/terminal.h"
#include "net/kernels.h"
#include "search/speed.h"

namespace ponnuki {
namespace {

constexpr std::string_view kBenchRow = "{:<7}{:>7}{:>15}{:>10}{:>12}{:>16}\n";

// Each position as a list of moves, so that another engine can be timed on the same ones.
std::string benchmark_games_json(Size size) {
  std::string games;
  for (const Position& position : benchmark_positions(size)) {
    std::string moves;
    for (const Move move : position.moves()) {
      moves += std::format(R"({}"{}")", moves.empty() ? "" : ",", move_text(move, size));
    }
    games += std::format("{}[{}]", games.empty() ? "" : ",", moves);
  }
  return "[" + games + "]";
}

}  // namespace

std::expected<void, std::string> bench(const BenchOptions& options, std::ostream& out) {
  const auto network = load_network(options.network_file);
  if (!network) return std::unexpected(network.error());
  const std::string_view kernels = runnable_kernels().front().name;
  if (!options.json) {
    out << std::format("{} with {} kernels\n\n", printable((*network)->name()), kernels)
        << std::format(kBenchRow, "board", "threads", "evaluations/s", "visits/s", "playouts/s",
                       "random games/s")
        << std::flush;
  }
  for (const int side : options.sides) {
    for (const int threads : options.threads) {
      const Size size = Size::square(side);
      const Speed speed = measure_speed(*network, size, threads, options.seconds, steady_seconds);
      if (options.json) {
        out << std::format(R"({{"size":{},"threads":{},"kernels":"{}","evaluations":{:.1f},"visits":{:.1f},)"
                           R"("playouts":{:.1f},"randomGames":{:.1f},"positions":{}}})"
                           "\n",
                           side, threads, kernels, speed.evaluations, speed.visits, speed.playouts,
                           speed.random_games, benchmark_games_json(size));
      } else {
        out << std::format(kBenchRow, std::format("{0}x{0}", side), threads, std::lround(speed.evaluations),
                           std::lround(speed.visits),
                           threads == 1 ? std::to_string(std::lround(speed.playouts)) : "-",
                           threads == 1 ? std::to_string(std::lround(speed.random_games)) : "-");
      }
      out.flush();
    }
  }
  return {};
}

}  // namespace ponnuki
