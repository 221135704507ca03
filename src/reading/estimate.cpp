#include "reading/estimate.h"

#include <algorithm>
#include <utility>

#include "rules/life.h"
#include "search/playout_summary.h"

namespace ponnuki {
namespace {

// The playouts behind an estimate. By judgement; the standard error of a point's ownership is at most 0.05.
constexpr int kEstimatePlayouts = 400;

Estimate estimate_by_network(const Position& position, Evaluator& network) {
  std::vector<float> shares(position.size().area());
  double lead = 0;
  for (int symmetry = 0; symmetry < kSymmetries; ++symmetry) {
    const Evaluation result = network.evaluate({&position, symmetry, PassHistory::Hidden});
    lead += result.lead / kSymmetries;
    for (std::size_t i = 0; i < shares.size(); ++i) shares[i] += result.ownership[i] / kSymmetries;
  }
  for (float& share : shares) share = std::clamp(share, -1.0F, 1.0F);
  return {{position.size(), std::move(shares), position.to_move()}, sign_of(position.to_move()) * lead};
}

Estimate estimate_by_playouts(const Position& position, Colour first, int playouts, Random& random) {
  PlayoutSummary summary = run_playouts(position.board(), first, playouts, random);
  const int median = summary.black_leads[summary.black_leads.size() / 2];
  return {{position.size(), std::move(summary.ownership), Colour::Black},
          median - playout_komi(position, first)};
}

// Asks `map_for` about `first` moving first, and then about its opponent.
OwnershipMaps for_each_first_mover(Colour first, auto map_for) {
  OwnershipMaps maps{map_for(first), map_for(opponent(first))};
  if (first == Colour::White) std::swap(maps.black_first, maps.white_first);
  return maps;
}

}  // namespace

Estimate estimate(const Position& position, Evaluator* network, std::uint64_t seed) {
  Random random(seed);
  Estimate found = network != nullptr
                       ? estimate_by_network(position, *network)
                       : estimate_by_playouts(position, position.to_move(), kEstimatePlayouts, random);
  const Grid proven = pass_alive_area(position.grid());
  for (const Point point : proven.points()) {
    if (is_stone(proven[point])) found.ownership.give(point, colour_of(proven[point]));
  }
  return found;
}

OwnershipMaps ownership_by_network(const Grid& grid, Evaluator& network) {
  return for_each_first_mover(Colour::Black, [&](Colour first) {
    return estimate_by_network(Position(grid, first, 0), network).ownership;
  });
}

OwnershipMaps quick_ownership_by_network(const Position& position, Evaluator& network, Random& random) {
  return for_each_first_mover(position.to_move(), [&](Colour first) {
    const Position seen = first == position.to_move() ? position : position.after(Point::pass());
    Evaluation result = network.evaluate({&seen, random.below(kSymmetries), PassHistory::Hidden});
    return OwnershipMap(position.size(), std::move(result.ownership), first);
  });
}

OwnershipMaps ownership_by_playouts(const Position& position, int playouts, Random& random) {
  return for_each_first_mover(position.to_move(), [&](Colour first) {
    return estimate_by_playouts(position, first, playouts, random).ownership;
  });
}

}  // namespace ponnuki
