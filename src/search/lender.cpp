#include "search/lender.h"

#include "net/inputs.h"
#include "net/outputs.h"

namespace ponnuki {

std::optional<Loan> Lender::lend() {
  // Going back over cached positions must not make one long step.
  constexpr int kMostCacheHits = 16;
  for (int hits = 0; hits < kMostCacheHits; ++hits) {
    std::optional<Leaf> leaf = search_.take_leaf();
    if (!leaf) break;
    if (const auto known = cache_.find(cache_key(leaf->query()))) {
      search_.give_evaluation(leaf->ticket, *known);
      continue;
    }
    Loan loan{leaf->ticket, encode_inputs(leaf->query())};
    lent_.emplace(loan.ticket, *std::move(leaf));
    return loan;
  }
  return std::nullopt;
}

void Lender::take_back(int ticket, const NetworkOutputs& outputs) {
  const auto entry = lent_.extract(ticket);
  if (!entry) return;
  const Query query = entry.mapped().query();
  const Evaluation evaluation = decode_outputs(outputs, query);
  cache_.store(cache_key(query), evaluation);
  search_.give_evaluation(ticket, evaluation);
}

}  // namespace ponnuki
