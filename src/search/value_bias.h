// Subtree value bias correction, from KataGo's docs/KataGoMethods.md. The network tends to misjudge a local
// fight in the same way wherever it comes up in a search. So positions are put in buckets by the last two
// moves and the stones around the last, and what deeper search found in one corrects the others.
#pragma once

#include <cstdint>
#include <unordered_map>

#include "rules/position.h"

namespace ponnuki {

class ValueBias {
  struct Bucket {
    double weighted_errors = 0;
    double weight = 0;
  };

 public:
  // One node's part in its bucket.
  class Share {
   public:
    // Replaces this node's earlier observation of how far its subtree's utility lies from the network's.
    void observe(float error, float weight);
    // Of the whole bucket.
    float mean() const;

   private:
    friend class ValueBias;

    std::uint64_t pattern_ = 0;
    Bucket* bucket_ = nullptr;
    float weighted_error_ = 0;
    float weight_ = 0;
  };

  // For a position just after a move. A pass belongs to no bucket.
  Share share_for(const Position& position);
  // Empties the buckets. Each share that is still in use must then be renewed.
  void clear() { buckets_.clear(); }
  void renew(Share& share);

 private:
  std::unordered_map<std::uint64_t, Bucket> buckets_;
};

}  // namespace ponnuki
