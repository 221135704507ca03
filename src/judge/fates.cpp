#include "judge/fates.h"

#include <algorithm>
#include <cmath>

#include "reading/estimate.h"
#include "reading/solved_fate.h"

namespace ponnuki {
namespace {

// These numbers were chosen by judgement, and checked on the benchmarks in docs/endings.md. Budgets are
// counts and not times, so that a verdict is the same on every device.

// The playouts with each side moving first.
constexpr int kJudgePlayouts = 200;
// The network's share of the ownership; playouts have the rest. The network is right far more often, but the
// two make different mistakes.
constexpr float kNetworkWeight = 0.8F;
// The solver's nodes for the whole board, for a chain whose ownership is in doubt, and for one that looks
// plainly alive or dead.
constexpr int kReadingNodes = 240'000;
constexpr int kNodesWhenInDoubt = 100'000;
constexpr int kNodesWhenPlain = 2'000;

// What is known of one chain.
struct Evidence {
  ChainFate* chain;
  // By the chain's own colour.
  Ownership ownership;
  bool in_atari = false;
  // The solver's answer, if it found one.
  std::optional<Fate> solved;
  // The opposing chains that it touches.
  std::vector<const Evidence*> opponents;

  Fate plain_fate() const { return fate_of(ownership, kPlainlyOwned); }
  bool is_certain() const { return chain->proven || solved == Fate::Lives || solved == Fate::Dies; }
};

std::vector<ChainFate> chains_of(const Grid& grid, const Grid& pass_alive) {
  std::vector<ChainFate> chains;
  for (const Colour colour : {Colour::Black, Colour::White}) {
    for (auto& stones : grid.components(stone_of(colour))) {
      const std::optional<Fate> proven = proven_fate(grid, stones.front(), pass_alive);
      chains.push_back({.colour = colour,
                        .stones = std::move(stones),
                        .dead = proven == Fate::Dies,
                        .proven = proven.has_value()});
    }
  }
  return chains;
}

std::vector<Evidence> gather_evidence(const Grid& grid, Fates& fates) {
  std::vector<Evidence> all;
  all.reserve(fates.chains.size());
  for (ChainFate& chain : fates.chains) {
    all.push_back({&chain, fates.ownership.of(chain.colour, chain.stones),
                   grid.adjacent(chain.stones, Cell::Empty).size() == 1});
  }
  // The solver's nodes may run out, so they go first to the large and doubtful chains.
  std::ranges::stable_sort(all, std::greater(), [](const Evidence& one) {
    return (1 - std::abs(one.ownership.mean())) * static_cast<float>(one.chain->stones.size());
  });

  PointMap<const Evidence*> at;
  for (const Evidence& one : all) {
    for (const Point stone : one.chain->stones) at[stone] = &one;
  }
  Solver solver;
  Allowance allowance(kReadingNodes);
  for (Evidence& one : all) {
    const ChainFate& chain = *one.chain;
    for (const Point stone : grid.adjacent(chain.stones, stone_of(opponent(chain.colour))))
      one.opponents.push_back(at[stone]);
    if (chain.proven || allowance.is_spent()) continue;
    const int nodes = one.plain_fate() == Fate::Unsettled ? kNodesWhenInDoubt : kNodesWhenPlain;
    one.solved = solve_final_fate(grid, chain.stones, fates.assumed, solver, allowance, nodes);
  }
  return all;
}

// A group that looks plainly alive, but that the solver can kill by moving first, was left alone by both
// players. The count should be the one that they meant, so the attack is ignored: the group lives, and the
// plainly dead stones beside it, which the attack would have saved, stay dead.
bool is_unplayed_attack(const Evidence& evidence) {
  const auto is_target = [](const Evidence* one) {
    return one->solved == Fate::Unsettled && one->plain_fate() == Fate::Lives;
  };
  return is_target(&evidence) ||
         (evidence.plain_fate() == Fate::Dies && std::ranges::any_of(evidence.opponents, is_target));
}

// Chains that hold each other in atari can trade places, as in "three points without capturing". The solver
// asks only who ends up with a chain's points, so it calls the chain dead although its owner gains more than
// it loses. Only playing it out gives the right count.
bool is_exchange(const Evidence& evidence) {
  return evidence.solved == Fate::Dies && evidence.ownership.mean() > 0 && evidence.in_atari &&
         std::ranges::any_of(evidence.opponents, &Evidence::in_atari);
}

void decide_chain(const Evidence& evidence) {
  ChainFate& chain = *evidence.chain;
  if (chain.proven) return;
  if (is_exchange(evidence)) {
    chain.unsettled = true;
  } else if (evidence.is_certain()) {
    chain.dead = evidence.solved == Fate::Dies;
    // The solver assumes that its walls live and that there are no ko threats, so it is doubted when
    // ownership plainly says the opposite.
    chain.unsettled = evidence.plain_fate() == (chain.dead ? Fate::Lives : Fate::Dies);
  } else {
    chain.dead = evidence.ownership.mean() < 0;
    chain.unsettled = (evidence.solved == Fate::Unsettled && !is_unplayed_attack(evidence)) ||
                      fate_of(evidence.ownership, kLikelyOwned) == Fate::Unsettled;
  }
}

// Dead stones are captured by living ones, so two opposing chains that touch should not both be dead. The one
// with the weaker evidence of death lives.
void separate_dead_neighbours(const std::vector<Evidence>& all) {
  for (const Evidence& one : all) {
    if (!one.chain->dead || one.is_certain()) continue;
    for (const Evidence* other : one.opponents) {
      if (!other->chain->dead) continue;
      one.chain->unsettled = one.chain->unsettled || !other->is_certain();
      if (other->is_certain() || other->ownership.mean() < one.ownership.mean()) one.chain->dead = false;
    }
  }
}

}  // namespace

std::vector<Point> Fates::dead_stones() const {
  std::vector<Point> dead;
  for (const ChainFate& chain : chains) {
    if (chain.dead) dead.insert(dead.end(), chain.stones.begin(), chain.stones.end());
  }
  return dead;
}

Fates decide_fates(const Grid& grid, const OwnershipMaps& ownership) {
  const AssumedOwners assumed = assume_owners(grid, ownership);
  Fates fates{chains_of(grid, assumed.proven), ownership, assumed};
  const std::vector<Evidence> all = gather_evidence(grid, fates);
  for (const Evidence& one : all) decide_chain(one);
  separate_dead_neighbours(all);
  return fates;
}

Fates decide_fates(const Grid& grid, Evaluator* network, Random& random) {
  OwnershipMaps ownership = ownership_by_playouts(Position(grid, Colour::Black, 0), kJudgePlayouts, random);
  if (network != nullptr) ownership.blend(ownership_by_network(grid, *network), kNetworkWeight);
  return decide_fates(grid, ownership);
}

}  // namespace ponnuki
