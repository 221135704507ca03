#include "reading/solver/finish.h"

#include "reading/solver/eyes.h"

namespace ponnuki::solver {
namespace {

std::optional<Finished> finish_of_life(const FightGraph& graph, const FightState& state) {
  if (state.target == 0) return Finished{Finish::Captured, graph.target()};
  const Nodes defenders = state.stones[kDefender];

  // The defender cannot reach past the attacker's safe stones, whatever else stands on the board.
  const Block safe = graph.anchored(state, kAttacker);
  const Nodes ground = graph.block_of(state.target, graph.all() & ~safe.nodes).nodes;
  if ((ground & graph.anchors(kDefender)) == 0) {
    const Nodes eyes = possible_eyes(graph, safe, ground);
    bool has_room = false;
    Nodes zone = safe.nodes | graph.target();
    graph.each_block(state.target, defenders, [&](const Block& chain) {
      const Nodes space = eyes & ~chain.nodes;
      has_room = has_room || has_room_for_two_eyes(graph, space, state.stones[kAttacker]);
      zone |= chain.nodes | (has_several(space & ~first_of(space)) ? space : 0);
    });
    if (!has_room) return Finished{Finish::NoRoomForTwoEyes, zone};
  }

  const UnconditionalLife life(graph, state, kDefender);
  const Nodes saved = first_of(life.alive() & state.target);
  if (saved == 0) return std::nullopt;
  const bool is_out = (graph.block_of(saved, defenders).nodes & graph.anchors(kDefender)) != 0;
  return Finished{is_out ? Finish::Escaped : Finish::TwoEyes, life.support_of(saved)};
}

// The chains of `colour` at `stones` that have got away, and the nodes that show it.
struct Escapes {
  Nodes chains = 0;
  Nodes zone = 0;
};

Escapes find_escapes(const FightGraph& graph, const FightState& state, Colour colour, Nodes stones) {
  const UnconditionalLife life(graph, state, colour);
  Escapes found;
  graph.each_block(stones, state.stones[colour], [&](const Block& chain) {
    Nodes liberties = chain.border & graph.empties(state);
    if ((chain.nodes & life.alive()) != 0) {
      found.chains |= chain.nodes;
      found.zone |= life.support_of(chain.nodes);
    } else if (std::popcount(liberties) >= graph.escape_liberties()) {
      while (std::popcount(liberties) > graph.escape_liberties()) liberties &= liberties - 1;
      found.chains |= chain.nodes;
      found.zone |= chain.nodes | liberties;
    }
  });
  return found;
}

// A stone taken in a ko is not lost until its owner has had the chance to take back.
bool is_target_lost(const FightGraph& graph, const FightState& state) {
  return (graph.target() & ~state.stones[kDefender] & ~only(state.ko)) != 0;
}

std::optional<Finished> finish_of_capture(const FightGraph& graph, const FightState& state) {
  if (is_target_lost(graph, state)) return Finished{Finish::Captured, graph.target()};
  const Escapes escapes = find_escapes(graph, state, kDefender, graph.target());
  if ((graph.target() & ~escapes.chains) != 0) return std::nullopt;
  return Finished{Finish::Escaped, escapes.zone};
}

std::optional<Finished> finish_of_connection(const FightGraph& graph, const FightState& state) {
  if (is_target_lost(graph, state)) return Finished{Finish::Captured, graph.target()};
  const auto joins_target = [&](Nodes through) {
    return (graph.target() & ~(graph.block_of(first_of(graph.target()), through).nodes & through)) == 0;
  };
  if (joins_target(state.stones[kDefender])) {
    const Escapes escapes = find_escapes(graph, state, kDefender, graph.target());
    if (escapes.chains == 0) return std::nullopt;
    return Finished{Finish::Joined, escapes.zone};
  }
  const Escapes cutters = find_escapes(graph, state, kAttacker, graph.all());
  if (joins_target(graph.all() & ~cutters.chains)) return std::nullopt;
  return Finished{Finish::Separated, cutters.zone};
}

// Of `wanted`, the nodes that `colour` is sure to keep: its living chains, and the regions inside them where
// the other side has no room for two eyes. With `needs_all`, nothing unless it keeps them all.
std::optional<Nodes> zone_of_keeping(const FightGraph& graph, const FightState& state, Colour colour,
                                     Nodes wanted, bool needs_all) {
  const UnconditionalLife life(graph, state, colour);
  const Nodes alive = life.alive();
  if (!needs_all && (wanted & alive) != 0) return life.support_of(first_of(wanted & alive));
  const Colour other = opponent(colour);
  const Nodes covered = graph.around(alive) | (graph.anchors(colour) & ~graph.large());
  Nodes kept = wanted & alive;
  Nodes zone = 0;
  Nodes walls = kept;
  graph.each_block(wanted, graph.all() & ~alive, [&](const Block& region) {
    const Nodes space = region.nodes & ~state.stones[other] & ~covered;
    if ((region.nodes & graph.anchors(other)) != 0 || (region.nodes & covered) == 0 ||
        has_room_for_two_eyes(graph, space, state.stones[colour])) {
      return;
    }
    kept |= region.nodes & wanted;
    walls |= region.border;
    zone |= region.nodes & ~covered;
  });
  if (needs_all ? kept != wanted : kept == 0) return std::nullopt;
  return zone | life.support_of(walls);
}

std::optional<Finished> finish_of_points(const FightGraph& graph, const FightState& state) {
  if (const auto zone = zone_of_keeping(graph, state, kDefender, graph.target(), false))
    return Finished{Finish::TwoEyes, *zone};
  if (const auto zone = zone_of_keeping(graph, state, kAttacker, graph.target(), true))
    return Finished{Finish::NoRoomForTwoEyes, *zone};
  return std::nullopt;
}

}  // namespace

std::optional<Finished> find_finish(const FightGraph& graph, const FightState& state) {
  switch (graph.stake()) {
    case Stake::Life:
      return finish_of_life(graph, state);
    case Stake::Capture:
      return finish_of_capture(graph, state);
    case Stake::Connection:
      return finish_of_connection(graph, state);
    case Stake::Points:
      return finish_of_points(graph, state);
  }
  return std::nullopt;
}

}  // namespace ponnuki::solver
