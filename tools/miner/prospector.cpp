#include "miner/prospector.h"

#include "miner/looks.h"
#include "problems/border_gap.h"
#include "problems/problem_id.h"
#include "reading/estimate.h"

namespace ponnuki::miner {
namespace {

constexpr auto kTacticalThemes =
    std::to_array({Theme::Capture, Theme::Escape, Theme::Connect, Theme::Cut, Theme::DoubleAtari,
                   Theme::Ladder, Theme::Net, Theme::Snapback, Theme::Race});
constexpr auto kLifeThemes = std::to_array({Theme::Live, Theme::Kill, Theme::Ko, Theme::Seki});

// Groups change slowly, so they are looked for only after every so many moves.
constexpr int kMovesBetweenGroups = 4;
constexpr int kVariationsOfGroup = 12;
constexpr int kMostChanges = 4;

// Kinds of shape that are remembered apart. A theme's number is the kind of its leads.
constexpr std::uint64_t kKindOfGroup = 100;
constexpr std::uint64_t kKindOfCandidate = 101;

}  // namespace

bool Prospector::wants(Theme theme) const {
  return wanted_.contains(theme) && wanted_.at(theme) > 0;
}

bool Prospector::has_enough() const {
  return std::ranges::none_of(wanted_, [](const auto& theme) { return theme.second > 0; });
}

bool Prospector::is_new(const Grid& grid, const Points& points, std::uint64_t kind) {
  return seen_.insert(shape_key(grid, points) + kind).second;
}

void Prospector::search(const Position& game) {
  Board board(game.size());
  int played = 0;
  for (const Move move : game.moves()) {
    board.play(move);
    // Games on 7×7 are for borders. Fights there are cramped, and on 13×13 ladders are too long to show.
    if (game.size().width == 9) {
      search_tactics(board.grid(), move.point);
      search_tactics(with_colours_swapped(board.grid()), move.point);
    }
    if (++played % kMovesBetweenGroups != 0 || game.size().width < 9) continue;
    if (std::ranges::none_of(kLifeThemes, [&](Theme theme) { return wants(theme); })) continue;
    for (const Lead& group : group_leads(board.grid())) search_group(group);
  }
  if (wants(Theme::Border) && game.size().width <= 9) search_borders(game);
}

void Prospector::search_tactics(const Grid& grid, Point last_move) {
  for (const Theme theme : kTacticalThemes) {
    if (!wants(theme)) continue;
    for (const Lead& lead : tactical_leads(grid, last_move, theme)) {
      const Points centre = joined(lead.target, lead.grid.adjacent(lead.target, Cell::Empty));
      if (!is_new(lead.grid, centre, static_cast<std::uint64_t>(theme))) continue;
      if (const std::optional<Find> find = read_lead(lead); find && wants(find->theme)) keep(thinned(*find));
    }
  }
}

void Prospector::search_group(const Lead& group) {
  // One problem of each theme, since variations of one group look alike.
  std::set<Theme> found;
  for (int variation = 0; variation < kVariationsOfGroup; ++variation) {
    std::optional<Lead> lead = varied_group(
        group, (variation * kMostChanges + kVariationsOfGroup - 1) / kVariationsOfGroup, random_);
    if (!lead) continue;
    if (lead->grid[lead->target.front()] == Cell::White) lead->grid = with_colours_swapped(lead->grid);
    if (!is_new(lead->grid, lead->grid.all(Cell::Black), kKindOfGroup)) {
      if (variation == 0) return;
      continue;
    }
    for (const Grid& grid : {lead->grid, with_colours_swapped(lead->grid)}) {
      if (!blemishes({.problem = {.grid = grid, .target = lead->target}, .answers = {Point()}})) break;
      const std::optional<Find> find = read_lead({grid, Stake::Life, lead->target});
      if (!find || found.contains(find->theme) || !keep(*find)) continue;
      found.insert(find->theme);
      // The same stones with the other side to move would give the answer away.
      break;
    }
  }
}

void Prospector::search_borders(const Position& game) {
  const OwnershipMap ownership = estimate(game, &network_, random_.next()).ownership;
  Grid finished = game.grid();
  for (const Point stone : stones_on(finished)) {
    const float held = ownership.of(colour_of(finished[stone]), stone);
    if (std::abs(held) < kPlainlyOwned) return;
    if (held < 0) finished.set(stone, Cell::Empty);
  }
  for (const Grid& grid : {finished, with_colours_swapped(finished)}) {
    for (const Lead& lead : border_leads(grid)) {
      std::optional<Find> find = read_lead(lead);
      if (!find || !std::ranges::is_permutation(find->solution.moves, moves_that_close_a_border(lead.grid)))
        continue;
      find->theme = Theme::Border;
      if (keep(*find)) return;
    }
  }
}

bool Prospector::keep(const Find& find) {
  const Grid& grid = find.problem.grid;
  CatalogueEntry entry{.id = problem_id(grid, Colour::Black),
                       .theme = find.theme,
                       .problem = find.problem,
                       .answers = find.solution.moves,
                       .tempting = find.solution.moves.front()};
  if (!wants(find.theme) || !blemishes(entry) || !is_new(grid, stones_on(grid), kKindOfCandidate))
    return false;
  --wanted_.at(find.theme);
  candidates_.push_back(std::move(entry));
  return true;
}

}  // namespace ponnuki::miner
