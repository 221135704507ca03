#pragma once

#include <cstdint>

#include "net/evaluator.h"
#include "wire/json.h"

// What every call of one worker shares.
namespace ponnuki {

// Behind a cache. Null until the page has handed the network over.
Evaluator* loaded_network();

// From the field `seed`.
std::uint64_t read_seed(const JsonReader& in);

double seconds_now();

}  // namespace ponnuki
