#include "net/network.h"

#include "net/packing.h"
#include "net/weights_parser.h"

namespace ponnuki {

const PackedNetwork& Network::packed(std::size_t tile, std::size_t panel) const {
  const std::scoped_lock lock(mutex_);
  auto& packed = packed_[{tile, panel}];
  if (!packed) {
    packed = std::make_shared<const PackedNetwork>(pack_network(weights_, tile, panel));
  }
  return *packed;
}

std::expected<std::shared_ptr<const Network>, std::string> read_network(std::span<const std::byte> file) {
  return parse_weights(file).transform(
      [](Weights&& weights) { return std::make_shared<const Network>(std::move(weights)); });
}

}  // namespace ponnuki
