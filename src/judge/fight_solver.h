#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "judge/fight.h"

namespace ponnuki {

// Reads fights to the end by depth-first proof-number search (Nagai, 2002). There are no ko threats
// outside a fight, as at the end of a game, so the bent four in the corner is dead.
class FightSolver {
 public:
  // `steps` is for all questions together.
  explicit FightSolver(int steps) : steps_left_(steps) {}

  // Whether `taker` ends up with all of `prize`, however the other side resists. A seki is no capture.
  // Nothing when `steps` do not settle it.
  std::optional<bool> can_take(const Fight& fight, const Fight::State& state, Fight::Nodes prize,
                               Colour taker, Colour first, int steps);

  bool is_spent() const { return steps_left_ <= 0; }

 private:
  // How many more lines must be settled to show that the mover wins, and that it loses.
  struct Effort {
    std::uint32_t to_win = 1;
    std::uint32_t to_lose = 1;
  };
  struct Turn {
    Fight::State state;
    Colour mover;
    bool after_pass;
    std::uint64_t board_hash;
    std::uint64_t key;
    Effort effort;
  };
  struct Entry {
    std::uint64_t key = 0;
    Effort effort;
  };

  Turn turn_of(const Fight::State& state, Colour mover, bool after_pass) const;
  Effort explore(const Turn& turn, Effort limit);
  // Adds the turns that follow to open_, or returns the outcome when there is no need to.
  std::optional<Effort> expand(const Turn& turn);
  Entry& entry_for(std::uint64_t key) { return table_[key % table_.size()]; }

  int steps_left_;
  int stop_at_ = 0;
  std::vector<Entry> table_;
  // Keeps the entries of different questions apart.
  std::uint64_t question_ = 0;
  const Fight* fight_ = nullptr;
  Fight::Nodes prize_ = 0;
  Colour taker_ = Colour::Black;
  // The choices at each turn of the line being read, and that line's boards.
  std::vector<Turn> open_;
  std::vector<std::uint64_t> line_;
};

}  // namespace ponnuki
