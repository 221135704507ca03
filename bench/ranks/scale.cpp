#include "scale.h"

#include <algorithm>
#include <cmath>
#include <format>
#include <iostream>

#include "campaign/strength.h"
#include "logit.h"
#include "rules/rank.h"
#include "yardstick.h"

namespace ponnuki {
namespace {

constexpr int kGap = 3;

// Strength in log odds is a cubic in the rank. These are its terms, for the step from one rank to another.
std::vector<double> curve_terms(int from, int to) {
  const auto term = [](int rank, int power) { return std::pow(2.0 * rank / kTopRank - 1, power); };
  return {term(to, 1) - term(from, 1), term(to, 2) - term(from, 2), term(to, 3) - term(from, 3)};
}

double percent_of(double log_odds) {
  return 100 / (1 + std::exp(-log_odds));
}

void print_curve(const LogitFit& curve) {
  std::cout << "By the curve, a rank beats the one below:\n";
  for (const int rank : {kyu(29), kyu(24), kyu(18), kyu(12), kyu(6), kyu(1), dan(3)}) {
    const auto step = curve_terms(rank - 1, rank);
    std::cout << std::format("  {:<6} {:.0f}% ({:.0f} to {:.0f})\n", rank_bot(rank),
                             percent_of(curve.value(step)), percent_of(curve.value(step) - curve.error(step)),
                             percent_of(curve.value(step) + curve.error(step)));
  }
}

// The weights are for a rank, a stone and a point. The errors of their ratios are by the delta method.
void print_scale(const LogitFit& fit) {
  const double rank = fit.weights[0];
  const double stone = fit.weights[1];
  const double point = fit.weights[2];
  std::cout << std::format(
      "A rank is {:.3f} ±{:.3f} in log odds, and {:.1f} ±{:.1f} points. A stone is {:.2f} ±{:.2f} ranks.\n",
      rank, fit.error(0), rank / point, fit.error(std::array{1 / point, 0.0, -rank / point / point}),
      stone / rank, fit.error(std::array{-stone / rank / rank, 1 / rank, 0.0}));
}

}  // namespace

void against_yardstick(const Arena& arena, int games) {
  for (int rank = kyu(kWeakestYardstickKyu); rank <= kTopRank; rank += 2)
    arena.play_match({rank_bot(rank), std::format("rated:{}", kFirstDan - rank)}, games);
}

void below_yardstick(const Arena& arena, int games) {
  // Black's first stone is its due, so with the usual komi four stones are three moves' start.
  for (int rank = 0; rank < kyu(kWeakestYardstickKyu); rank += kGap)
    arena.play_match({rank_bot(rank), rank_bot(rank + kGap), 19, kGap + 1}, games);
}

void measure_board(const Arena& arena, int size, int games) {
  std::vector<Choice> for_curve;
  std::vector<Choice> for_scale;
  const auto play = [&](int weaker, int stronger, Odds odds) {
    const Fixture fixture{rank_bot(weaker), rank_bot(stronger), size, odds.handicap,
                          kDefaultKomi + odds.extra_komi};
    for (const Outcome& outcome : arena.play_match(fixture, games)) {
      if (fixture.is_even())
        for_curve.push_back(win_or_loss(curve_terms(stronger, weaker), outcome.first_won()));
      for_scale.push_back(win_or_loss(
          {static_cast<double>(weaker - stronger), std::max(0.0, odds.handicap - 1.0), -odds.extra_komi},
          outcome.first_won()));
    }
  };
  for (int rank = 0; rank < kTopRank; rank += kGap) {
    const int stronger = std::min(rank + kGap, kTopRank);
    play(stronger - kGap, stronger, {});
  }
  // A longer step tells four times as much about a gentle slope.
  for (int rank = 0; rank + 2 * kGap <= kTopRank; rank += 2 * kGap) play(rank, rank + 2 * kGap, {});
  print_curve(fit_logit(for_curve));

  // Odds that roughly make up for eight ranks, where their worth shows best.
  constexpr int kOddsGap = 8;
  const int area = size * size;
  for (const int weaker : {kyu(26), kyu(16), kyu(6)}) {
    play(weaker, weaker + kOddsGap, {.handicap = 1 + std::max(1, area / 55)});
    play(weaker, weaker + kOddsGap, {.extra_komi = -std::round(area / 5.0)});
  }
  print_scale(fit_logit(for_scale));
}

}  // namespace ponnuki
