#include "thinking/resources.h"

#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

#include <limits>
#include <map>

namespace ponnuki {
namespace {

constexpr std::size_t kMaxNetworkNameBytes = 8;

std::map<std::string, LoadedNetwork>& networks() {
  static std::map<std::string, LoadedNetwork> by_name;
  return by_name;
}

// Takes the file unpacked, once. Returns what is wrong with it, or nothing.
std::string load_network(const std::string& name, const std::string& file) {
  if (networks().contains(name)) return {};
  const auto network = read_network(std::as_bytes(std::span(file)));
  if (!network) return network.error();
  auto bare = std::make_unique<NetworkEvaluator>(*network);
  const auto cache = std::make_shared<EvaluationCache>();
  networks().emplace(name, LoadedNetwork{*bare, *cache, {std::move(bare), cache}});
  return {};
}

}  // namespace

LoadedNetwork* network_named(const std::string& name) {
  const auto found = networks().find(name);
  return found == networks().end() ? nullptr : &found->second;
}

Evaluator* loaded_network() {
  LoadedNetwork* const small = network_named("small");
  return small == nullptr ? nullptr : &small->evaluator;
}

LoadedNetwork* asked_network(const JsonReader& in) {
  return network_named(in["network"].is_present() ? in["network"].text(kMaxNetworkNameBytes) : "small");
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
