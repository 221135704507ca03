#pragma once

#include <cstdint>
#include <expected>
#include <string>

#include "problems/catalogue.h"

namespace ponnuki {

inline constexpr std::size_t kMostAnswers = 2;
// What the reply to one move may cost, with the proofs of earlier moves remembered, as on the page.
inline constexpr std::int64_t kNodesForReply = 60'000;
// What a whole proof may cost. It also bounds a reply when nothing is remembered.
inline constexpr std::int64_t kNodesForProof = 400'000;

struct ProofCost {
  std::int64_t replies = 0;
  std::int64_t nodes = 0;
  std::int64_t longest_reply = 0;
};

// Proves an entry by playing it as the page does. The right first moves must be exactly its answers, and the
// tempting move must draw a reply. Each answer must lead to a plain result. At each turn on the way there,
// every legal move must be judged and answered within the limits above. A failure says what did not hold.
std::expected<ProofCost, std::string> prove_entry(const CatalogueEntry& entry);

}  // namespace ponnuki
