#include "search/lender.h"

#include <gtest/gtest.h>

#include "support/diagram.h"
#include "support/networks.h"

namespace ponnuki::testing {

TEST(Lender, ASearchEvaluatedElsewhereFindsTheSame) {
  Position position(Size{7, 5}, 0.5);
  play_all(position, "C3 E3");
  const SearchRequest request{.budget = {.visits = 12}};
  const Analysis alone = GuidedSearch({&real_network()}, 1, {}, kTunedSearch).analyse(position, request);

  NetworkEvaluator helper(b6());
  EvaluationCache cache;
  // The second time, the cache has every leaf.
  for (const int expected_loans : {11, 0}) {
    GuidedSearch search({&real_network()}, 1, {}, kTunedSearch);
    search.start(position, request);
    Lender lender(search, cache);
    int loans = 0;
    for (; const auto loan = lender.lend(); ++loans) {
      const NetworkOutputs outputs = helper.run(NetworkInputs::from_flat(loan->inputs.flattened()));
      lender.take_back(loan->ticket, NetworkOutputs::from_flat(outputs.flattened()));
    }
    EXPECT_EQ(loans, expected_loans);
    EXPECT_EQ(search.analysis().lead, alone.lead);
    EXPECT_EQ(search.analysis().ownership, alone.ownership);
  }
}

}  // namespace ponnuki::testing
