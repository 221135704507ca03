#include "thinking/resources.h"

#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

#include <limits>

#include "net/cache.h"
#include "net/network_evaluator.h"

namespace ponnuki {
namespace {

std::unique_ptr<Evaluator>& network_slot() {
  static std::unique_ptr<Evaluator> evaluator;
  return evaluator;
}

// Takes the file unpacked, once. Returns what is wrong with it, or nothing.
std::string load_network(const std::string& file) {
  if (network_slot()) return {};
  const auto network = read_network(std::as_bytes(std::span(file)));
  if (!network) return network.error();
  network_slot() =
      std::make_unique<CachingEvaluator>(make_evaluator(*network), std::make_shared<EvaluationCache>());
  return {};
}

}  // namespace

Evaluator* loaded_network() {
  return network_slot().get();
}

std::uint64_t read_seed(const JsonReader& in) {
  return static_cast<std::uint64_t>(in["seed"].number(0, std::numeric_limits<std::uint32_t>::max()));
}

double seconds_now() {
  return emscripten_get_now() / 1000;
}

EMSCRIPTEN_BINDINGS(resources) {
  emscripten::function("loadNetwork", &load_network);
}

}  // namespace ponnuki
