#include "campaign/strength.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "rules/rank.h"

namespace ponnuki {
namespace {

// A figure on each of the boards that were measured.
using BySize = std::array<double, 3>;
constexpr BySize kSides{9, 13, 19};

constexpr BySize kLogOddsPerRank{0.23, 0.27, 0.30};
// On 19x19 a rank is a stone by definition. Between bots, a stone measures somewhat less.
constexpr BySize kRanksPerStone{3.8, 1.5, 1};
constexpr BySize kPointsPerRank{3.2, 6.0, 12.3};

struct MeasuredBot {
  std::string_view name;
  BySize rank;
  BySize error;
};

constexpr auto kMeasuredBots = std::to_array<MeasuredBot>({
    {"novice", {-2.2, -11.6, -24.5}, {3, 5, 5}},   {"easy", {5.7, 1.3, -5.6}, {3, 3, 3}},
    {"medium", {14.4, 12.2, 9.2}, {2, 3, 3}},      {"hard", {37.0, 27.9, 24.8}, {6, 5, 7}},
    {"expert", {46.6, 47.7, 56.3}, {4, 4, 10}},    {"master", {57.6, 58.7, 67.3}, {10, 10, 10}},
    {"rung-1", {0.3, -4.7, -14.5}, {2, 4, 7}},     {"rung-2", {6.8, 2.4, -4.1}, {3, 3, 4}},
    {"rung-3", {11.3, 8.2, 5.0}, {3, 3, 3}},       {"rung-4", {14.6, 18.1, 17.4}, {2, 3, 3}},
    {"rung-5", {19.0, 21.9, 20.6}, {3, 3, 3}},     {"rung-6", {22.3, 22.6, 24.5}, {3, 3, 3}},
    {"rung-7", {26.9, 30.9, 30.1}, {2, 3, 3}},     {"rung-8", {32.1, 37.1, 35.9}, {2, 4, 4}},
    {"rung-9", {35.6, 41.9, 40.8}, {3, 4, 4}},     {"rung-10", {42.9, 47.3, 52.1}, {5, 4, 10}},
    {"rung-11", {46.6, 47.7, 56.3}, {4, 4, 10}},   {"rung-12", {54.1, 55.2, 63.8}, {10, 10, 10}},
    {"rung-13", {56.1, 57.2, 65.8}, {10, 10, 10}}, {"level-3", {-2.2, -11.6, -24.5}, {3, 5, 5}},
    {"level-4", {9.3, 7.7, 1.4}, {3, 3, 3}},       {"level-5", {12.8, 9.0, 7.3}, {2, 3, 3}},
    {"level-6", {12.3, 8.2, 5.0}, {3, 3, 3}},      {"level-7", {17.3, 21.1, 19.5}, {3, 4, 3}},
    {"level-8", {19.0, 21.1, 20.6}, {2, 3, 4}},    {"level-9", {21.5, 21.9, 21.9}, {2, 3, 3}},
    {"level-10", {21.5, 22.6, 22.9}, {3, 3, 4}},
});

double on_board(const BySize& figures, Size size) {
  const double side = std::clamp(std::sqrt(size.area()), kSides.front(), kSides.back());
  const std::size_t below = side < kSides[1] ? 0 : 1;
  return std::lerp(figures[below], figures[below + 1],
                   (side - kSides[below]) / (kSides[below + 1] - kSides[below]));
}

}  // namespace

std::optional<Strength> strength_of(std::string_view bot, Size size) {
  // These are the scale itself, on every board.
  if (const auto rank = rank_of_bot(bot)) return Strength{static_cast<double>(*rank)};
  for (const MeasuredBot& measured : kMeasuredBots) {
    if (measured.name == bot) return Strength{on_board(measured.rank, size), on_board(measured.error, size)};
  }
  return std::nullopt;
}

bool thinks_by_time(std::string_view bot) {
  return bot == "hard" || bot == "master";
}

BoardScale scale_of(Size size) {
  return {on_board(kLogOddsPerRank, size), on_board(kRanksPerStone, size), on_board(kPointsPerRank, size)};
}

double black_advantage(Odds odds, Size size) {
  const BoardScale scale = scale_of(size);
  return std::max(0, odds.handicap - 1) * scale.ranks_per_stone - odds.extra_komi / scale.points_per_rank;
}

}  // namespace ponnuki
