#include "cli/network_loader.h"

#include "cli/system.h"
#include "net/network_evaluator.h"

namespace ponnuki {
namespace {

constexpr std::uintmax_t kLargestNetworkFile = 256 << 20;

}  // namespace

std::expected<std::vector<Evaluator*>, std::string> NetworkLoader::evaluators() {
  if (evaluators_.empty()) {
    const auto path = file_.empty() ? site_folder() / "network/b6c96.net" : file_;
    const auto bytes = read_file(path, kLargestNetworkFile);
    if (!bytes) return std::unexpected("cannot load the network " + bytes.error());
    const auto network = read_network(std::as_bytes(std::span(*bytes)));
    if (!network) return std::unexpected("cannot load the network " + path.string() + ": " + network.error());
    for (int thread = 0; thread < threads_; ++thread) {
      evaluators_.push_back(std::make_unique<CachingEvaluator>(make_evaluator(*network), cache_));
    }
  }
  std::vector<Evaluator*> borrowed;
  borrowed.reserve(evaluators_.size());
  for (const auto& evaluator : evaluators_) borrowed.push_back(evaluator.get());
  return borrowed;
}

}  // namespace ponnuki
