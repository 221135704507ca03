#pragma once

#include <cstddef>
#include <expected>
#include <map>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <utility>

#include "net/weights.h"

namespace ponnuki {

struct PackedNetwork;

// A network's weights. Any number of evaluators, on any threads, share one.
class Network {
 public:
  explicit Network(Weights weights) : weights_(std::move(weights)) {}

  const std::string& name() const { return weights_.name; }
  const Weights& weights() const { return weights_; }
  // The weights as the kernels read them, made on first need and kept.
  const PackedNetwork& packed(std::size_t tile, std::size_t panel) const;

 private:
  Weights weights_;
  mutable std::mutex mutex_;
  mutable std::map<std::pair<std::size_t, std::size_t>, std::shared_ptr<const PackedNetwork>> packed_;
};

// Reads a KataGo version 8 network, binary or text. The native build also takes it gzipped; in a
// browser, DecompressionStream unpacks it first. A failure names its cause.
std::expected<std::shared_ptr<const Network>, std::string> read_network(std::span<const std::byte> file);

}  // namespace ponnuki
