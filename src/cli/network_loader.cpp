#include "cli/network_loader.h"

#include "cli/system.h"
#include "net/network_evaluator.h"

namespace ponnuki {
namespace {

// The file is read whole. This is well above 25 million binary weights, the most that a network may have.
constexpr std::uintmax_t kLargestNetworkFile = 256 << 20;
// What the site puts in front of a network that browsers fetch: see cmake/network.cmake.
constexpr std::string_view kSiteHeader = "Ponnuki network:";

}  // namespace

std::filesystem::path larger_network_file() {
  return site_folder() / "network/b10c128.bin";
}

std::expected<std::shared_ptr<const Network>, std::string> load_network(const std::filesystem::path& file) {
  const auto path = file.empty() ? site_folder() / "network/b6c96.net" : file;
  const auto bytes = read_file(path, kLargestNetworkFile);
  if (!bytes) return std::unexpected("cannot load the network " + bytes.error());
  const std::size_t start = bytes->starts_with(kSiteHeader) ? kSiteHeader.size() : 0;
  return read_network(std::as_bytes(std::span(*bytes)).subspan(start))
      .transform_error([&](const std::string& cause) {
        return "cannot load the network " + path.string() + ": " + cause;
      });
}

std::expected<std::vector<Evaluator*>, std::string> NetworkLoader::evaluators() {
  if (evaluators_.empty()) {
    const auto network = load_network(file_);
    if (!network) return std::unexpected(network.error());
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
