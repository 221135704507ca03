#include "bots/rank_bot.h"

#include <algorithm>
#include <cmath>

#include "bots/habits.h"
#include "bots/opening.h"
#include "bots/passing.h"
#include "bots/resigning.h"
#include "rules/rank.h"

namespace ponnuki {
namespace {

struct Setting {
  int rank = 0;
  float haze = 0;
};

// Found by the matches in docs/opponents.md, which any change to this file or to the habits must repeat. The
// ranks between lie on straight lines.
constexpr auto kSettings = std::to_array<Setting>({{kyu(30), 5.6F},
                                                   {kyu(18), 3.98F},
                                                   {kyu(14), 3.34F},
                                                   {kyu(10), 2.6F},
                                                   {kyu(6), 1.93F},
                                                   {kyu(2), 1.35F},
                                                   {dan(3), 1.02F}});

// The weight of habit for each unit of haze. At a haze of 2.4, habit weighs against the policy as it does in
// amateurs' games. Chosen so that the bots answer locally as often as people of their rank.
constexpr float kHabitPerHaze = 0.42F;
// On this share of its moves the bot looks at the whole board alike. Without that, two bots never leave their
// first fight. Chosen so that they play elsewhere about as often as people do.
constexpr int kLookAroundPercent = 25;
// A blind spot lasts this many moves, unless a stone lands beside it. By judgement.
constexpr int kBlindSpotMoves = 16;
// On a small board nothing is far away, so the weakest ranks would all play alike. There, haze beyond the
// first figure grows by the second for each line that the board lacks of 19.
constexpr float kBeginnersHaze = 4;
constexpr float kStretchPerLine = 0.15F;
// What the bot hopes to gain before it resigns: a share of the undecided points, and board widths of points
// for each unit of haze, since between weak players even a settled group may change hands. Chosen so that few
// of the games that it gives up could have been won.
constexpr float kHopeInUndecided = 0.3F;
constexpr float kHopeInWidths = 0.6F;

float width_of(Size size) {
  return std::sqrt(static_cast<float>(size.area()));
}

float haze_on(Size size, float haze) {
  return haze + std::max(0.0F, haze - kBeginnersHaze) * kStretchPerLine *
                    std::clamp(19 - width_of(size), 0.0F, 10.0F);
}

bool is_past_hope(const Position& position, const Evaluation& evaluation, float haze) {
  float hope = kHopeInWidths * haze * width_of(position.size());
  for (const float ownership : evaluation.ownership) hope += kHopeInUndecided * (1 - std::abs(ownership));
  return is_hopeless(position, Candidate{.win = evaluation.win, .lead = evaluation.lead + hope});
}

int stones_around(const Grid& grid, Point point) {
  const auto holds_stone = [&](Point near) { return is_stone(grid[near]); };
  return static_cast<int>(std::ranges::count_if(point.neighbours(), holds_stone) +
                          std::ranges::count_if(point.diagonals(), holds_stone));
}

}  // namespace

float haze_of_rank(int rank) {
  const auto* above =
      std::ranges::lower_bound(kSettings.begin() + 1, kSettings.end(), rank, {}, &Setting::rank);
  const Setting& below = *(above - 1);
  return std::lerp(below.haze, above->haze,
                   static_cast<float>(rank - below.rank) / static_cast<float>(above->rank - below.rank));
}

Task<BotBase::Pick> RankBot::pick(const Position& position, const MoveRequest& /*request*/,
                                  const CandidateMoves& candidates) {
  const Evaluation evaluation =
      network().evaluate({&position, random().below(kSymmetries), PassHistory::Hidden});
  const AmateurView view(position, evaluation);
  // Once nothing is plainly left to do, a slip would only drag the game out.
  if (!candidates.must_play) {
    const Point last_chance =
        std::ranges::max(candidates.points, {}, [&](Point point) { return view.log_prior(point); });
    co_return {gains_over_passing(position, last_chance, network()) ? last_chance : Point::pass()};
  }
  const float haze = haze_on(position.size(), haze_);
  const bool looks_around = random().percent(kLookAroundPercent);
  PointMap<float> liking;
  for (const Point point : candidates.points) {
    liking[point] = view.log_prior(point) +
                    kHabitPerHaze * haze * view.appeal(point, looks_around) / kPriorWeight -
                    haze * haze * blindness(position, point);
  }
  co_return {std::ranges::max(candidates.points, {}, [&](Point point) { return liking[point]; }),
             is_past_hope(position, evaluation, haze_)};
}

// Exponentially distributed, with a mean of 1. It holds still, since a person who has missed a point goes on
// missing it. In the opening it is drawn afresh, so that one bot does not begin every game alike.
float RankBot::blindness(const Position& position, Point point) {
  const std::uint64_t spot = scramble(blind_spots_ + point.index());
  const std::uint64_t period = (position.move_count() + spot % kBlindSpotMoves) / kBlindSpotMoves;
  Random draw(is_opening(position) ? random().next()
                                   : scramble(spot + period) + stones_around(position.grid(), point));
  return static_cast<float>(-std::log1p(-draw.fraction()));
}

}  // namespace ponnuki
