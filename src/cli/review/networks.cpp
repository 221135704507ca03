#include "cli/review/networks.h"

namespace ponnuki {

ReviewNetworks::ReviewNetworks(const std::filesystem::path& file, int threads) : usual_(file, threads) {
  // A site may be kept without the larger network.
  if (file.empty() && std::filesystem::exists(larger_network_file()))
    larger_.emplace(larger_network_file(), threads);
}

std::expected<std::vector<CoachNetworks>, std::string> ReviewNetworks::for_each_thread() {
  const auto usual = usual_.evaluators();
  if (!usual) return std::unexpected(usual.error());
  const auto larger = larger_ ? larger_->evaluators() : std::vector<Evaluator*>(usual->size());
  if (!larger) return std::unexpected(larger.error());
  std::vector<CoachNetworks> networks;
  networks.reserve(usual->size());
  for (std::size_t thread = 0; thread < usual->size(); ++thread)
    networks.emplace_back(*(*usual)[thread], (*larger)[thread]);
  return networks;
}

}  // namespace ponnuki
