#include "judge/fates.h"

#include <algorithm>
#include <cmath>

#include "judge/reader.h"
#include "rules/life.h"

namespace ponnuki {
namespace {

constexpr int kJudgePlayouts = 200;
// Playouts misread what the network reads at a glance, but are not blind where it is.
constexpr float kPlayoutsSay = 0.2F;

// Grips, whoever moves first: enough to count on without reading, the same for playouts alone, and
// such that no player would look twice.
constexpr float kSureGrip = 0.3F;
constexpr float kSureGripByPlayouts = 0.4F;
constexpr float kPlainGrip = 0.75F;

constexpr int kReadingSteps = 160'000;
constexpr int kStepsWhenInDoubt = 40'000;
constexpr int kStepsWhenPlain = 2'000;

// What is known of one chain.
struct Evidence {
  ChainFate* chain;
  Grip grip;
  bool in_atari = false;
  Reading reading = Reading::Unknown;
  // The opposing chains that it touches.
  std::vector<const Evidence*> foes;

  bool looks_plainly_alive() const { return grip.least() > kPlainGrip; }
  bool looks_plainly_dead() const { return grip.most() < -kPlainGrip; }
  bool is_certain() const { return chain->proven || reading == Reading::Lives || reading == Reading::Dies; }
};

Presumption presume(const Grid& grid, const Holdings& holdings) {
  const Grid proven = pass_alive_area(grid);
  Presumption presumption{proven, proven};
  for (const Colour colour : {Colour::Black, Colour::White}) {
    for (const Point point : proven.all(Cell::Empty)) {
      if (holdings.grip(colour, point).least() > kSureGrip) presumption.likely.set(point, stone_of(colour));
    }
  }
  return presumption;
}

std::vector<ChainFate> chains_of(const Grid& grid, const Grid& proven) {
  std::vector<ChainFate> chains;
  for (const Colour colour : {Colour::Black, Colour::White}) {
    for (auto& stones : grid.components(stone_of(colour))) {
      const Cell keeper = proven[stones.front()];
      chains.push_back({.colour = colour,
                        .stones = std::move(stones),
                        .dead = keeper == stone_of(opponent(colour)),
                        .proven = keeper != Cell::Empty});
    }
  }
  return chains;
}

// The chains on which most stones are in most doubt come first.
std::vector<Evidence> gather_evidence(const Grid& grid, Fates& fates) {
  std::vector<Evidence> all;
  all.reserve(fates.chains.size());
  for (ChainFate& chain : fates.chains) {
    all.push_back({&chain, fates.holdings.grip(chain.colour, chain.stones),
                   grid.adjacent(chain.stones, Cell::Empty).size() == 1});
  }
  std::ranges::stable_sort(all, std::greater(), [](const Evidence& one) {
    return (1 - std::abs(one.grip.mean())) * static_cast<float>(one.chain->stones.size());
  });

  PointMap<const Evidence*> at;
  for (const Evidence& one : all) {
    for (const Point stone : one.chain->stones) at[stone] = &one;
  }
  FightSolver solver(kReadingSteps);
  for (Evidence& one : all) {
    const ChainFate& chain = *one.chain;
    for (const Point foe : grid.adjacent(chain.stones, stone_of(opponent(chain.colour))))
      one.foes.push_back(at[foe]);
    if (chain.proven || solver.is_spent()) continue;
    const bool is_plain = one.looks_plainly_alive() || one.looks_plainly_dead();
    one.reading = read_chain(grid, chain.stones, fates.presumption, solver,
                             is_plain ? kStepsWhenPlain : kStepsWhenInDoubt);
  }
  return all;
}

// An attack on a group that looks plainly alive is one that nobody played: the count is the one that the
// players meant. The stones that it would have saved stay dead.
bool is_unplayed_attack(const Evidence& evidence) {
  const auto is_target = [](const Evidence* one) {
    return one->reading == Reading::TurnsOnMove && one->looks_plainly_alive();
  };
  return is_target(&evidence) ||
         (evidence.looks_plainly_dead() && std::ranges::any_of(evidence.foes, is_target));
}

// Chains that hold each other in atari can trade places, as in "three points without capturing". Reading then
// finds the points under one of them lost, though it takes more than it gives. Only play can count that.
bool is_exchange(const Evidence& evidence) {
  return evidence.reading == Reading::Dies && evidence.grip.mean() > 0 && evidence.in_atari &&
         std::ranges::any_of(evidence.foes, &Evidence::in_atari);
}

void weigh(const Evidence& evidence, float sure) {
  ChainFate& chain = *evidence.chain;
  const Grip grip = evidence.grip;
  if (chain.proven) return;
  if (is_exchange(evidence)) {
    chain.unsettled = true;
  } else if (evidence.is_certain()) {
    chain.dead = evidence.reading == Reading::Dies;
    // Reading rests on its walls, and knows of no ko threats.
    chain.unsettled = chain.dead ? evidence.looks_plainly_alive() : evidence.looks_plainly_dead();
  } else if (evidence.reading == Reading::TurnsOnMove && !is_unplayed_attack(evidence)) {
    chain.dead = grip.mean() < 0;
    chain.unsettled = true;
  } else {
    chain.dead = grip.mean() < 0;
    chain.unsettled = chain.dead ? grip.most() > -sure : grip.least() < sure;
  }
}

// Dead stones are taken by living ones. Of two dead chains that touch, one that is only thought dead gives
// way.
void reconcile(const std::vector<Evidence>& all) {
  for (const Evidence& one : all) {
    if (!one.chain->dead || one.is_certain()) continue;
    for (const Evidence* foe : one.foes) {
      if (!foe->chain->dead) continue;
      one.chain->unsettled = one.chain->unsettled || !foe->is_certain();
      if (foe->is_certain() || foe->grip.mean() < one.grip.mean()) one.chain->dead = false;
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

Fates decide_fates(const Grid& grid, Evaluator* network, Random& random) {
  Holdings holdings = holdings_by_playouts(grid, kJudgePlayouts, random);
  if (network != nullptr) holdings.blend(holdings_by_network(grid, *network), 1 - kPlayoutsSay);
  const Presumption presumption = presume(grid, holdings);
  Fates fates{chains_of(grid, presumption.proven), holdings, presumption};
  const std::vector<Evidence> all = gather_evidence(grid, fates);
  for (const Evidence& one : all) weigh(one, network != nullptr ? kSureGrip : kSureGripByPlayouts);
  reconcile(all);
  return fates;
}

}  // namespace ponnuki
