// Lets other workers, which share no memory with a search, run the network for it. They get the network's
// inputs and return its outputs, so they need no position and no cache.
#pragma once

#include <map>
#include <optional>

#include "net/cache.h"
#include "net/tensors.h"
#include "search/guided_search.h"

namespace ponnuki {

struct Loan {
  int ticket = 0;
  NetworkInputs inputs;
};

class Lender {
 public:
  // `cache` is that of the search's own evaluator.
  Lender(GuidedSearch& search, EvaluationCache& cache) : search_(search), cache_(cache) {}

  // Nothing when the search has no leaf to spare just now. A loan need never come back.
  std::optional<Loan> lend();
  void take_back(int ticket, const NetworkOutputs& outputs);

 private:
  GuidedSearch& search_;
  EvaluationCache& cache_;
  std::map<int, Leaf> lent_;
};

}  // namespace ponnuki
