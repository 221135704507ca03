#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "reading/solver/fight_graph.h"

namespace ponnuki::solver {

// What is known of one position, for its side to move.
struct Proof {
  static constexpr std::uint32_t kInfinite = 1 << 30;
  static constexpr std::int16_t kNoRepetition = INT16_MAX;

  // The estimated work left to prove that the mover wins, and to disprove it. 0 means done.
  std::uint32_t proof = 1;
  std::uint32_t disproof = 1;
  // Once solved: the relevance zone.
  Nodes zone = 0;
  // Once solved, the positions in the proof; until then, the positions searched. The table rounds it.
  std::uint32_t effort = 0;
  // The depth of the earliest position on the current line whose repetition the result relies on.
  std::int16_t repeats = kNoRepetition;
  // Whether more ko threats for the loser might change the result.
  bool relies_on_ko = false;
  // Whether the result may change if the other side has to make progress: it rests on a pass, a cycle or a
  // side's lack of moves.
  bool relies_on_stalemate = false;

  static Proof solved(bool wins, Nodes zone) { return {wins ? 0 : kInfinite, wins ? kInfinite : 0, zone, 1}; }
  bool wins() const { return proof == 0; }
  bool loses() const { return disproof == 0; }
  bool is_solved() const { return wins() || loses(); }
};

// The transposition table. A key leaves out the ko threats and the pressing side, so that a result serves on
// all the terms that it holds for. Not thread-safe: give each thread its own.
class ProofTable {
 public:
  explicit ProofTable(std::size_t most_bytes);

  // Doubles, within its limit, once it is half full. A small search thus stays in the processor's cache.
  void grow_if_crowded();

  void prefetch(std::uint64_t key) const { __builtin_prefetch(&bucket(key)); }
  // `threats` are the mover's, or the other side's if negative. Leaves `found` alone when it knows nothing.
  bool find(std::uint64_t key, Colour pressing, int threats, Proof& found) const;
  // When the bucket is full, the entry that took least effort makes room.
  void store(std::uint64_t key, Colour pressing, int threats, const Proof& proof);

 private:
  enum Status : std::uint8_t { Unused, Open, Wins, Loses };
  struct Entry {
    std::uint64_t check : 48;
    std::uint64_t effort : 8;
    std::int64_t threats : 4;
    std::uint64_t status : 2;
    // One bit for each pressing side that the entry holds for.
    std::uint64_t pressing : 2;
    // The zone when solved, and else both numbers.
    std::uint64_t value;
  };
  // One cache line.
  struct alignas(64) Bucket {
    std::array<Entry, 4> entries;
  };

  const Bucket& bucket(std::uint64_t key) const { return buckets_[key & (buckets_.size() - 1)]; }

  std::size_t most_buckets_;
  std::size_t stored_ = 0;
  std::vector<Bucket> buckets_;
};

}  // namespace ponnuki::solver
