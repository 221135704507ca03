#include "course/after_loss.h"

#include <algorithm>
#include <array>

#include "rules/handicap.h"
#include "rules/ladder.h"

namespace ponnuki {
namespace {

constexpr int kTroubles = static_cast<int>(Trouble::OpenedOnEdge) + 1;
// One or two stones are given up in any game. Three are a habit, or a chain that mattered.
constexpr int kLeastWorthTeaching = 3;
// A board smaller than this has little but edge.
constexpr int kSmallestOpeningSide = 9;
// The player's first moves, in which nothing is yet gained on the edge.
constexpr int kOpeningMoves = 6;

class Ledger {
 public:
  void charge(Trouble trouble, int amount) { amounts_.at(static_cast<std::size_t>(trouble)) += amount; }

  // Of equal troubles, the one that is taught first.
  Diagnosis worst() const {
    const auto most = std::ranges::max_element(amounts_);
    return {static_cast<Trouble>(most - amounts_.begin()), *most};
  }

 private:
  std::array<int, kTroubles> amounts_{};
};

// Charges the stones that the opponent took, in `answered`, straight after the player's `move`.
void charge_capture(Ledger& ledger, const Position& before, Move move, const Position& answered) {
  const std::span<const Point> lost = answered.last_captured();
  if (lost.empty()) return;
  const int stones = static_cast<int>(lost.size());
  const auto was_in_atari = [&](Point stone) {
    return stone != move.point && before.board().in_atari(stone);
  };
  const auto weak = std::ranges::find_if(lost, was_in_atari);
  if (std::ranges::contains(lost, move.point)) {
    // A single stone that captured one is a ko, and no mistake.
    if (weak == lost.end() && before.board().stones_captured_by(move) == 0)
      ledger.charge(Trouble::SelfAtari, stones);
  } else if (weak != lost.end() && !LadderReader(before.grid()).is_caught(*weak)) {
    ledger.charge(Trouble::LeftInAtari, stones);
  }
}

// Charges the chains that the player could have taken with `move`, and that are out of atari in `answered`.
void charge_missed_captures(Ledger& ledger, const Position& before, Move move, const Position& answered) {
  const Cell theirs = stone_of(opponent(move.colour));
  for (const std::vector<Point>& chain : before.grid().components(theirs)) {
    const Point stone = chain.front();
    if (before.board().in_atari(stone) &&
        before.is_legal({move.colour, before.board().last_liberty(stone)}) &&
        answered.grid()[stone] == theirs && !answered.board().in_atari(stone) &&
        !LadderReader(before.grid()).is_caught(stone))
      ledger.charge(Trouble::MissedCapture, static_cast<int>(chain.size()));
  }
}

bool runs_in_ladder(const Position& before, Move move) {
  return std::ranges::any_of(move.point.neighbours(), [&](Point near) {
    return before.grid()[near] == stone_of(move.colour) && before.board().in_atari(near) &&
           LadderReader(before.grid()).is_caught(near);
  });
}

bool fills_own_eye(const Position& before, Move move) {
  return before.grid().is_eye(move.point, move.colour) &&
         std::ranges::none_of(move.point.neighbours(), [&](Point near) {
           return is_stone(before.grid()[near]) && before.board().in_atari(near);
         });
}

}  // namespace

std::optional<Diagnosis> diagnose_loss(const Position& end, Colour player, const std::vector<Point>& dead) {
  const std::vector<Move>& moves = end.moves();
  const Size size = end.size();
  const bool has_opening = std::min(size.width, size.height) >= kSmallestOpeningSide;
  Ledger ledger;
  Position before(end.setup(), player, end.komi(), end.rules());
  int own_moves = 0;
  for (std::size_t i = 0; i + 1 < moves.size(); ++i) {
    const Move move = moves[i];
    if (move.colour == player) {
      const Position answered = before.after(move).after(moves[i + 1]);
      charge_capture(ledger, before, move, answered);
      charge_missed_captures(ledger, before, move, answered);
      if (move.point.is_pass()) {
        if (!moves[i + 1].point.is_pass()) ledger.charge(Trouble::PassedEarly, 1);
      } else if (runs_in_ladder(before, move)) {
        ledger.charge(Trouble::RanInLadder, 1);
      } else if (fills_own_eye(before, move)) {
        ledger.charge(Trouble::FilledOwnEye, 1);
      } else if (has_opening && own_moves < kOpeningMoves && size.line_of(move.point) <= 2) {
        ledger.charge(Trouble::OpenedOnEdge, 1);
      }
      ++own_moves;
    }
    before.force(move).value();
  }
  // A stone or two left behind is no group.
  for (const std::vector<Point>& chain : end.grid().components(stone_of(player))) {
    if (std::ssize(chain) >= kLeastWorthTeaching && std::ranges::contains(dead, chain.front()))
      ledger.charge(Trouble::DeadGroup, static_cast<int>(chain.size()));
  }
  // In capture Go, the few stones lost are the whole game.
  const int least = end.rules().is_capture_go() ? 1 : kLeastWorthTeaching;
  const Diagnosis worst = ledger.worst();
  return worst.amount >= least ? std::optional(worst) : std::nullopt;
}

std::optional<int> easier_handicap(Size size, int handicap) {
  const int more = std::max(2, handicap + 1);
  return more <= max_fixed_handicap(size) ? std::optional(more) : std::nullopt;
}

}  // namespace ponnuki
