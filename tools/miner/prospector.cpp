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
// Games hold few of these, so they are also sought one stone away from what was played, or for the rarest,
// more.
constexpr auto kRareThemes = std::to_array({Theme::DoubleAtari, Theme::Ladder, Theme::Race});
constexpr auto kRarestThemes = std::to_array({Theme::Net, Theme::Snapback});
constexpr int kDeepestWhatIf = 2;
constexpr auto kLifeThemes = std::to_array({Theme::Live, Theme::Kill, Theme::Ko, Theme::Seki});

// Groups change slowly, so they are looked for only after every so many moves.
constexpr int kMovesBetweenGroups = 4;
constexpr int kVariationsOfGroup = 12;
constexpr int kMostChanges = 4;
constexpr int kInvasionsOfGroup = 64;

// Kinds of shape that are remembered apart. A theme's number is the kind of its leads.
constexpr std::uint64_t kKindOfGroup = 100;
constexpr std::uint64_t kKindOfVariation = 101;
constexpr std::uint64_t kKindOfCandidate = 102;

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
  used_.clear();
  // One problem of each, since the stages and variations of one group look alike.
  std::set<Theme> open;
  std::ranges::copy_if(kLifeThemes, std::inserter(open, open.end()),
                       [&](Theme theme) { return wants(theme); });
  Board board(game.size());
  int played = 0;
  for (const Move move : game.moves()) {
    board.play(move);
    // Fights on 7×7 are cramped, and on 13×13 ladders are too long to show.
    if (game.size().width == 9) {
      search_tactics(board.grid(), move.point, kTacticalThemes);
      search_what_if(board.grid(), move.point, kRareThemes, 1);
    }
    search_what_if(board.grid(), move.point, kRarestThemes, kDeepestWhatIf);
    if (++played % kMovesBetweenGroups != 0 || game.size().width < 9) continue;
    if (open.empty()) continue;
    for (const Lead& group : group_leads(board.grid())) search_group(group, open);
  }
  if (wants(Theme::Border) && game.size().width <= 9) search_borders(game);
}

void Prospector::search_tactics(const Grid& played, Point last_move, std::span<const Theme> themes) {
  for (const Theme theme : themes) {
    if (!wants(theme)) continue;
    for (const Grid& grid : {played, with_colours_swapped(played)}) {
      for (const Lead& lead : tactical_leads(grid, last_move, theme)) {
        const Points centre = joined(lead.target, lead.grid.adjacent(lead.target, Cell::Empty));
        const auto is_used = [&](Theme as) {
          return std::ranges::any_of(lead.target, [&](Point stone) { return used_[as][stone]; });
        };
        if (is_used(theme) || !is_new(lead.grid, centre, static_cast<std::uint64_t>(theme))) continue;
        const std::optional<Find> find = read_lead(lead);
        if (!find || !wants(find->theme) || is_used(find->theme) || !keep(thinned(*find))) continue;
        for (const Point stone : lead.target) used_[find->theme][stone] = true;
      }
    }
  }
}

void Prospector::search_what_if(const Grid& played, Point last_move, std::span<const Theme> themes,
                                int depth) {
  if (depth == 0 || std::ranges::none_of(themes, [&](Theme theme) { return wants(theme); })) return;
  for (const auto& [grid, added] : follow_ups(played, last_move)) {
    search_tactics(grid, added, themes);
    search_what_if(grid, added, themes, depth - 1);
  }
}

void Prospector::search_group(Lead group, std::set<Theme>& open) {
  if (group.grid[group.target.front()] == Cell::White) group.grid = with_colours_swapped(group.grid);
  if (!is_new(group.grid, group.grid.all(Cell::Black), kKindOfGroup)) return;
  search_variation(group, open);
  for (int variation = 0; variation < kVariationsOfGroup && open != std::set{Theme::Seki}; ++variation) {
    if (const auto lead = varied_group(group, 1 + variation * kMostChanges / kVariationsOfGroup, random_))
      search_variation(*lead, open);
  }
  for (int invasion = 0; invasion < kInvasionsOfGroup && open.contains(Theme::Seki); ++invasion) {
    if (const auto lead = invaded_group(group, random_)) search_variation(*lead, open);
  }
}

void Prospector::search_variation(const Lead& group, std::set<Theme>& open) {
  if (!is_new(group.grid, stones_on(group.grid), kKindOfVariation) ||
      !blemishes({.theme = Theme::Seki,
                  .problem = {.grid = group.grid, .target = group.target},
                  .answers = {Point()}})) {
    return;
  }
  for (const Theme plain : {Theme::Live, Theme::Kill}) {
    std::vector<Achievement> goals;
    for (const Theme theme : {plain, Theme::Ko, Theme::Seki}) {
      if (open.contains(theme)) goals.push_back(goal_of(theme));
    }
    if (goals.empty()) continue;
    const Grid grid = plain == Theme::Live ? group.grid : with_colours_swapped(group.grid);
    const std::optional<Find> find = read_lead({grid, Stake::Life, group.target}, goals);
    if (!find || !keep(*find)) continue;
    open.erase(find->theme);
    // The same stones with the other side to move would give the answer away.
    return;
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
      if (!find || !all_close_a_border(lead.grid, find->solution.moves)) continue;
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
