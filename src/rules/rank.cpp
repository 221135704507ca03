#include "rules/rank.h"

namespace ponnuki {

std::string rank_bot(int rank) {
  return rank < kFirstDan ? "kyu-" + std::to_string(kFirstDan - rank)
                          : "dan-" + std::to_string(rank - kFirstDan + 1);
}

std::optional<int> rank_of_bot(std::string_view name) {
  for (int rank = 0; rank <= kTopRank; ++rank) {
    if (name == rank_bot(rank)) return rank;
  }
  return std::nullopt;
}

}  // namespace ponnuki
