#include "miner/leads.h"
#include "reading/ladder_line.h"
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

bool allows_snapback(const Grid& grid, const Points& liberties) {
  return std::ranges::any_of(liberties, [&](Point point) {
    const Board board(grid);
    const Move throw_in{Colour::Black, point};
    return board.allows(throw_in) && board.is_self_atari(throw_in) && board.chain_size_after(throw_in) == 1;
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
             std::ranges::none_of(chain, [&](Point stone) { return grid.size().line_of(stone) == 1; });
    case Theme::Snapback:
      return count == 2 && chain.size() >= 2 && allows_snapback(grid, liberties);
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

}  // namespace ponnuki::miner
