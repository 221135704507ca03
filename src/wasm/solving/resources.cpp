#include "solving/resources.h"

#include <emscripten/emscripten.h>

namespace ponnuki {
namespace {

// Shipped problems need a small part of this even on a slow phone. It is for books, which have no limit.
constexpr double kLongestWait = 5;

}  // namespace

Solver& shared_solver() {
  static Solver solver;
  return solver;
}

Allowance call_allowance() {
  return {Allowance::kUnlimited, kLongestWait, [] { return emscripten_get_now() / 1000; }};
}

}  // namespace ponnuki
