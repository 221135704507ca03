#include "judge/judge.h"

#include <algorithm>
#include <array>

#include "judge/fates.h"
#include "judge/groups.h"
#include "reading/borders.h"
#include "reading/capture_line.h"
#include "rules/area.h"
#include "rules/territory.h"
#include "search/tactics.h"

namespace ponnuki {
namespace {

// The lengths of a shown capture, all by judgement. Its owner first resists for ten moves. If that line fails
// or is longer than a player would follow, it resists for fewer.
constexpr std::array kShownDefences{10, 4, 1};
constexpr std::size_t kEasilyFollowedLine = 24;
constexpr int kLongestShownCapture = 80;

Fates seeded_fates(const Position& position, Evaluator* network, std::uint64_t seed) {
  Random random(seed);
  return decide_fates(position.grid(), network, random);
}

std::vector<Point> gaps_of(Colour colour, const Grid& grid, const Fates& fates,
                           const std::vector<GroupVerdict>& groups) {
  std::vector<Point> seki_liberties;
  for (const GroupVerdict& group : groups)
    seki_liberties.insert(seki_liberties.end(), group.shared_liberties.begin(), group.shared_liberties.end());
  return open_border_gaps(colour, grid, fates.ownership.mean(), fates.dead_stones(), seki_liberties);
}

Verdict verdict_from(const Grid& grid, const Fates& fates) {
  Verdict verdict{form_groups(grid, fates), {}};
  std::ranges::set_union(gaps_of(Colour::Black, grid, fates, verdict.groups),
                         gaps_of(Colour::White, grid, fates, verdict.groups),
                         std::back_inserter(verdict.open_borders));
  return verdict;
}

// Open ground is neutral ground away from all stones, or a territory that counts only because nobody has
// invaded it yet, such as the whole board after the first move. A territory with dead stones in it has been
// invaded, and the verdict on those stones decides it.
bool has_open_ground(const Grid& grid, const Fates& fates, const Grid& owners) {
  const Grid cleared = grid.without(fates.dead_stones());
  const auto is_open = [&](Point point) {
    if (owners[point] != Cell::Empty) return fates.assumed.likely[point] != owners[point];
    return !cleared.touches(point, Cell::Black) && !cleared.touches(point, Cell::White);
  };
  return std::ranges::any_of(cleared.components(Cell::Empty), [&](const std::vector<Point>& region) {
    const bool was_invaded = owners[region.front()] != Cell::Empty &&
                             std::ranges::any_of(region, [&](Point point) { return is_stone(grid[point]); });
    return !was_invaded && std::ranges::any_of(region, is_open);
  });
}

bool has_point_to_take(const Position& position, const Grid& living, const Grid& owners) {
  return std::ranges::any_of(owners.all(Cell::Empty), [&](Point point) {
    if (position.rules().scoring == Scoring::Territory && is_dame(living, point)) return false;
    const auto is_safe = [&](Move move) {
      return position.is_legal(move) && !can_be_trapped(position.board(), move);
    };
    return is_safe({Colour::Black, point}) || is_safe({Colour::White, point});
  });
}

}  // namespace

Verdict judge(const Position& position, Evaluator* network, std::uint64_t seed) {
  return verdict_from(position.grid(), seeded_fates(position, network, seed));
}

JudgedCount judge_count(const Position& position, Evaluator* network, std::uint64_t seed) {
  const Grid& grid = position.grid();
  const Fates fates = seeded_fates(position, network, seed);
  const std::vector<Point> dead = fates.dead_stones();
  JudgedCount count{count_area(grid, dead).owners, score(position, dead).black_lead()};
  if (has_open_ground(grid, fates, count.owners)) return count;
  const bool is_over =
      verdict_from(grid, fates).is_sure() && !has_point_to_take(position, grid.without(dead), count.owners);
  count.play_left = is_over ? PlayLeft::Nothing : PlayLeft::LastMoves;
  return count;
}

std::vector<Move> show_capture(const Position& position, Point stone, Evaluator* network,
                               std::uint64_t seed) {
  const Grid& grid = position.grid();
  if (!grid.size().contains(stone) || !is_stone(grid[stone])) return {};
  Random random(seed);
  const Fates fates = decide_fates(grid, network, random);
  const auto groups = form_groups(grid, fates);
  const GroupVerdict& group = *std::ranges::find_if(
      groups, [&](const GroupVerdict& one) { return std::ranges::contains(one.stones, stone); });
  if (group.life != Life::Dead && !group.unsettled) return {};

  Position start = position;
  start.set_to_move(group.colour);
  // The chain that was asked about is captured first.
  std::vector<Point> stones = group.stones;
  std::ranges::rotate(stones, std::ranges::find(stones, stone));
  CaptureReader reader(fates.assumed, network, random);
  std::vector<Move> shortest;
  for (const int defences : kShownDefences) {
    auto line = reader.read(start, stones, {kLongestShownCapture, defences});
    if (!line.empty() && (shortest.empty() || line.size() < shortest.size())) shortest = std::move(line);
    if (!shortest.empty() && shortest.size() <= kEasilyFollowedLine) break;
  }
  return shortest;
}

PassWarning warn_before_pass(const Position& position, Ending ending, const std::vector<Point>& contested,
                             Evaluator* network, std::uint64_t seed) {
  const Grid& grid = position.grid();
  const Colour passer = position.to_move();
  const Fates fates = seeded_fates(position, network, seed);
  PassWarning warning{gaps_of(passer, grid, fates, form_groups(grid, fates)), {}};
  for (const ChainFate& chain : fates.chains) {
    const bool would_count = ending == Ending::AsItStands ||
                             std::ranges::find_first_of(chain.stones, contested) != chain.stones.end();
    if (chain.dead && chain.colour != passer && would_count)
      warning.uncaptured.insert(warning.uncaptured.end(), chain.stones.begin(), chain.stones.end());
  }
  std::ranges::sort(warning.uncaptured);
  return warning;
}

}  // namespace ponnuki
