#pragma once

#include <cstdint>

#include "net/cache.h"
#include "net/network_evaluator.h"
#include "wire/json.h"

// What every call of one worker shares.
namespace ponnuki {

struct LoadedNetwork {
  NetworkEvaluator& bare;
  EvaluationCache& cache;
  // The one behind the other.
  CachingEvaluator evaluator;
};

// "small" or "large". Null until the page has handed that network over.
LoadedNetwork* network_named(const std::string& name);
// The small one, which the judge, hints and all bots of fixed strength were measured with. Or null.
Evaluator* loaded_network();
// The one that the field `network` names, by default the small one. Or null.
LoadedNetwork* asked_network(const JsonReader& in);

// From the field `seed`.
std::uint64_t read_seed(const JsonReader& in);

double seconds_now();

}  // namespace ponnuki
