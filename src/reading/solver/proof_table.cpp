#include "reading/solver/proof_table.h"

#include <algorithm>

namespace ponnuki::solver {
namespace {

// A key's bits below this choose among the first buckets, and the next 48 are stored. So an
// entry knows its place when the table grows.
constexpr int kCheckShift = 10;
constexpr std::size_t kFirstBuckets = 1 << kCheckShift;
// Stands for any number of threats.
constexpr int kEndlessThreats = 7;

constexpr unsigned kEitherSide = 3;

unsigned bit_of(Colour pressing) {
  return 1U << static_cast<int>(pressing);
}

std::uint64_t check_of(std::uint64_t key) {
  return (key >> kCheckShift) & ((std::uint64_t{1} << 48) - 1);
}

// Five bits of exponent and three of mantissa, in the same order as the counts themselves.
std::uint32_t pack_effort(std::uint32_t count) {
  const int shift = std::max(0, static_cast<int>(std::bit_width(count)) - 4);
  return (shift << 3) + (count >> shift);
}

std::uint32_t unpack_effort(std::uint32_t packed) {
  return packed < 16 ? packed : (8 + (packed & 7)) << ((packed >> 3) - 1);
}

}  // namespace

ProofTable::ProofTable(std::size_t most_bytes)
    : most_buckets_(std::bit_floor(std::max(most_bytes / sizeof(Bucket), kFirstBuckets))),
      buckets_(kFirstBuckets) {}

void ProofTable::grow_if_crowded() {
  const std::size_t size = buckets_.size();
  if (stored_ < 2 * size || size == most_buckets_) return;
  buckets_.resize(2 * size);
  for (std::size_t i = 0; i < size; ++i) {
    buckets_[size + i] = buckets_[i];
    for (std::size_t slot = 0; slot < 4; ++slot) {
      const bool is_upper = ((std::uint64_t{buckets_[i].entries[slot].check} << kCheckShift) & size) != 0;
      buckets_[is_upper ? i : size + i].entries[slot] = {};
    }
  }
}

bool ProofTable::find(std::uint64_t key, Colour pressing, int threats, Proof& found) const {
  bool is_known = false;
  for (const Entry& entry : bucket(key).entries) {
    if (entry.check != check_of(key) || (entry.pressing & bit_of(pressing)) == 0) continue;
    if (entry.status == Open && entry.threats == threats) {
      found = {.proof = static_cast<std::uint32_t>(entry.value),
               .disproof = static_cast<std::uint32_t>(entry.value >> 32),
               .effort = unpack_effort(entry.effort)};
      is_known = true;
    } else if (entry.status == Wins ? threats >= entry.threats
                                    : entry.status == Loses && threats <= entry.threats) {
      found = Proof::solved(entry.status == Wins, entry.value);
      found.effort = unpack_effort(entry.effort);
      found.relies_on_ko = std::abs(static_cast<int>(entry.threats)) != kEndlessThreats;
      found.relies_on_stalemate = entry.pressing != kEitherSide;
      return true;
    }
  }
  return is_known;
}

void ProofTable::store(std::uint64_t key, Colour pressing, int threats, const Proof& proof) {
  auto& entries = buckets_[key & (buckets_.size() - 1)].entries;
  Entry* place = entries.data();
  for (Entry& entry : entries) {
    if (entry.check == check_of(key) && entry.status == Open && entry.threats == threats &&
        entry.pressing == bit_of(pressing)) {
      place = &entry;
      break;
    }
    if (entry.effort < place->effort) place = &entry;
  }
  stored_ += place->status == Unused ? 1 : 0;
  if (proof.is_solved() && !proof.relies_on_ko) threats = proof.wins() ? -kEndlessThreats : kEndlessThreats;
  *place = {.check = check_of(key),
            .effort = pack_effort(std::max(1U, proof.effort)),
            .threats = threats,
            .status = proof.wins()    ? Wins
                      : proof.loses() ? Loses
                                      : Open,
            .pressing = proof.is_solved() && !proof.relies_on_stalemate ? kEitherSide : bit_of(pressing),
            .value = proof.is_solved() ? proof.zone : proof.proof | std::uint64_t{proof.disproof} << 32};
}

}  // namespace ponnuki::solver
