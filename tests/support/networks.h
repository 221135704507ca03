#pragma once

#include <filesystem>
#include <fstream>
#include <memory>
#include <string>
#include <tuple>

#include "net/network_evaluator.h"
#include "rules/position.h"
#include "rules/random.h"
#include "support/tiny_network.h"

// The networks that the katago package carries, which lie beside the one that we ship.
namespace ponnuki::testing {

inline const std::string kB6File = std::filesystem::path(PONNUKI_NETWORK_FILE).filename();
inline const std::string kB10File = "g170e-b10c128-s1141046784-d204142634.bin.gz";

// Empty when the build names a copy of the network that has no such neighbour.
inline std::string model_bytes(const std::string& name) {
  std::ifstream file(std::filesystem::path(PONNUKI_NETWORK_FILE).replace_filename(name),
                     std::ios::binary | std::ios::ate);
  std::string bytes(file ? static_cast<std::size_t>(file.tellg()) : 0, '\0');
  file.seekg(0).read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
  return bytes;
}

inline auto read_bytes(const std::string& bytes) {
  return read_network(std::as_bytes(std::span(bytes)));
}

inline std::shared_ptr<const Network> b6() {
  static const auto network = read_bytes(model_bytes(kB6File)).value();
  return network;
}

inline Evaluator& real_network() {
  static const auto evaluator = make_evaluator(b6());
  return *evaluator;
}

// Null when the file is missing.
inline std::shared_ptr<const Network> b10() {
  static const auto network = read_bytes(model_bytes(kB10File)).value_or(nullptr);
  return network;
}

inline std::shared_ptr<const Network> tiny() {
  static const auto network = read_bytes(TinyNetwork::random(36)).value();
  return network;
}

// Random moves leave plenty of ataris, ladders and kos.
inline Position random_position(Size size, int moves, Random& random) {
  Position position(size);
  while (position.move_count() < moves) {
    std::ignore = position.play({position.to_move(), size.point_at(random.below(size.area() + 1))});
  }
  return position;
}

}  // namespace ponnuki::testing
