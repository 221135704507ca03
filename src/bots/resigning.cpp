#include "bots/resigning.h"

#include <cmath>

#include "rules/handicap.h"

namespace ponnuki {
namespace {

// The moves that must have been played, as a percentage of the board's points. White starts far behind
// against a handicap, and needs longer to catch up. By judgement.
constexpr int kMovesToResignPercent = 35;
constexpr int kMovesToResignInHandicapPercent = 65;

// By the network, a game is hopeless below this chance of winning, when it is also lost by this many board
// widths in points. By judgement.
constexpr float kHopelessByNetwork = 0.015F;
constexpr float kHopelessMargin = 0.6F;
constexpr float kHopelessMarginInHandicap = 1.5F;

// By playouts, a game is hopeless when it is lost by at least this share of the board. By judgement.
constexpr double kHopelessDeficit = 1.0 / 12;
// A dead group comes back to life in some playouts, so a side that has lost the whole board still wins 5 to
// 20% of them. The share of wins that is put down to such luck is this times the deficit: 3% at the least
// deficit, and 18% at half the board. Chosen on the games in docs/opponents.md.
constexpr double kLuckyWinsPerDeficit = 0.36;
// Fewer playouts than this prove nothing. By judgement: a slow device should reach it in its second on 19x19.
constexpr int kPlayoutsToResign = 200;

}  // namespace

bool is_late_enough_to_resign(const Position& position) {
  const int percent = handicap_of(position) > 0 ? kMovesToResignInHandicapPercent : kMovesToResignPercent;
  return position.move_count() * 100 >= position.size().area() * percent;
}

bool is_hopeless(const Position& position, const Candidate& by_network) {
  const float margin = std::sqrt(static_cast<float>(position.size().area())) *
                       (handicap_of(position) > 0 ? kHopelessMarginInHandicap : kHopelessMargin);
  return by_network.win < kHopelessByNetwork && by_network.lead < -margin;
}

bool is_hopeless(const Position& position, const PlayoutChoice& by_playouts) {
  const double deficit = -by_playouts.lead / position.size().area();
  return by_playouts.playouts >= kPlayoutsToResign && deficit > kHopelessDeficit &&
         by_playouts.win < kLuckyWinsPerDeficit * deficit;
}

}  // namespace ponnuki
