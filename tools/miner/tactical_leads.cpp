#include "miner/leads.h"
#include "miner/themes.h"
#include "reading/ladder_line.h"
#include "reading/tesuji.h"
#include "rules/ladder.h"

namespace ponnuki::miner {
namespace {

// Larger chains are for races and for life and death.
constexpr int kLargestChased = 6;

// The stones round `centre`, and any further off that help or break a ladder against the target.
Lead excerpt(const Grid& grid, Stake stake, const Points& target, const Points& centre) {
  Points kept = points_near(grid, centre, 2);
  Points beside = points_near(grid, centre, 1);
  std::erase_if(beside, [&](Point point) { return !is_stone(grid[point]); });
  for (const Point stone : chains_at(grid, beside)) {
    if (steps_to(stone, centre) == 3) kept.push_back(stone);
  }
  const Colour defender = colour_of(grid[target.front()]);
  for (std::size_t before = 0; stake == Stake::Capture && before != kept.size();) {
    before = kept.size();
    Position position(keeping(grid, kept), opponent(defender), 0);
    if (position.board().in_atari(target.front()) &&
        !position.play({defender, position.board().last_liberty(target.front())})) {
      break;
    }
    Points path;
    for (const Move move : ladder_line(position, target.front())) path.push_back(move.point);
    kept = joined(std::move(kept), points_near(grid, path, 1));
  }
  return {keeping(grid, kept), stake, target};
}

// The black chains that are as short of liberties as the white `chain` beside them.
Points racing_against(const Grid& grid, const Points& chain) {
  const int theirs = liberty_count(grid, chain.front());
  for (const Point stone : grid.adjacent(chain, Cell::Black)) {
    const int ours = liberty_count(grid, stone);
    if (ours >= 2 && ours <= theirs + 1 && grid.connected(stone).size() >= 2) return grid.connected(stone);
  }
  return {};
}

// Whether, once Black has played at `net`, every way out for the chain at `stone` ends in a ladder.
bool is_netted(Board board, Point stone, Point net) {
  if (!board.allows({Colour::Black, net})) return false;
  board.play({Colour::Black, net});
  return std::ranges::all_of(liberties_of(board.grid(), stone), [&](Point liberty) {
    Board after = board;
    if (!after.allows({Colour::White, liberty})) return true;
    after.play({Colour::White, liberty});
    const int count = liberty_count(after.grid(), stone);
    return count == 1 || (count == 2 && !LadderReader(after.grid()).working_attacks(stone).empty());
  });
}

bool is_worth_reading(const Grid& grid, const Points& chain, Theme theme) {
  const Points liberties = grid.adjacent(chain, Cell::Empty);
  const auto count = liberties.size();
  if (theme == Theme::Race) return count >= 2 && count <= 5 && chain.size() >= 3 && chain.size() <= 10;
  if (count > 3 || chain.size() > kLargestChased) return false;
  const auto ladder = [&] { return ladder_line(Position(grid, Colour::Black, 0), chain.front()).size(); };
  switch (theme) {
    case Theme::Escape:
      return count <= 2;
    case Theme::Ladder:
      return count == 2 && ladder() >= 7;
    case Theme::Net:
      return count >= 2 && grid.adjacent(chain, Cell::Black).size() >= 2 && ladder() == 0 &&
             std::ranges::none_of(chain, [&](Point stone) { return grid.size().line_of(stone) == 1; }) &&
             std::ranges::any_of(grid.adjacent(liberties, Cell::Empty), [&](Point net) {
               return is_net(grid, chain, {Colour::Black, net}) && is_netted(Board(grid), chain.front(), net);
             });
    case Theme::Snapback:
      return count == 2 && chain.size() >= 2 &&
             std::ranges::any_of(liberties,
                                 [&](Point throw_in) {
                                   return is_snapback(Board(grid), {Colour::Black, throw_in}, chain.front());
                                 }) &&
             LadderReader(grid).working_attacks(chain.front()).size() == 1;
    default:
      return count <= 2 || chain.size() >= 2;
  }
}

// Whether the two chains make the target of a problem of `theme`.
bool are_a_pair(const Grid& grid, const Points& first, const Points& second, Theme theme) {
  const Points ones = grid.adjacent(first, Cell::Empty);
  const Points others = grid.adjacent(second, Cell::Empty);
  if (theme == Theme::DoubleAtari)
    return ones.size() == 2 && others.size() == 2 && joined(ones, others).size() == 3;
  const auto is_near = [&](Point stone) { return steps_to(stone, second) <= 3; };
  const auto is_fit = [&](const Points& chain, const Points& liberties) {
    return chain.size() >= 2 && chain.size() <= kLargestChased && liberties.size() >= 3;
  };
  return is_fit(first, ones) && is_fit(second, others) && std::ranges::any_of(first, is_near);
}

}  // namespace

std::vector<Lead> tactical_leads(const Grid& grid, Point last_move, Theme theme) {
  const bool is_link = theme == Theme::Connect || theme == Theme::Cut;
  const bool defends = theme == Theme::Escape || theme == Theme::Connect;
  const auto chains = grid.components(defends ? Cell::Black : Cell::White);
  std::vector<Lead> leads;
  for (const Points& chain : chains) {
    if (steps_to(last_move, chain) > 1) continue;
    if (is_link || theme == Theme::DoubleAtari) {
      for (const Points& other : chains) {
        if (other == chain || !are_a_pair(grid, chain, other, theme)) continue;
        const Points both = joined(chain, other);
        leads.push_back(excerpt(grid, is_link ? Stake::Connection : Stake::Capture, both, both));
      }
    } else if (is_worth_reading(grid, chain, theme)) {
      const Points rival = theme == Theme::Race ? racing_against(grid, chain) : Points();
      if (theme != Theme::Race || !rival.empty())
        leads.push_back(excerpt(grid, Stake::Capture, chain, joined(chain, rival)));
    }
  }
  return leads;
}

std::vector<FollowUp> follow_ups(const Grid& grid, Point last_move) {
  std::vector<FollowUp> grids;
  const Board board(grid);
  for (const Point point : points_near(grid, {last_move}, 1)) {
    for (const Colour colour : {Colour::Black, Colour::White}) {
      if (grid[point] != Cell::Empty || board.is_self_atari({colour, point})) continue;
      Board after = board;
      after.play({colour, point});
      grids.push_back({after.grid(), point});
    }
  }
  return grids;
}

}  // namespace ponnuki::miner
