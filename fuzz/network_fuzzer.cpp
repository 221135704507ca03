// Whatever the bytes, reading a network is safe, and one that is read gives finite answers.

#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <string>

#include "../tests/support/tiny_network.h"
#include "net/network_evaluator.h"

namespace ponnuki {
namespace {

void exercise(const std::string& file) {
  const auto network = read_network(std::as_bytes(std::span(file)));
  if (!network) return;
  const Position position(Size{3, 2});
  const Evaluation evaluation = make_evaluator(*network)->evaluate({&position});
  if (!std::isfinite(evaluation.win + evaluation.lead + evaluation.policy[0] + evaluation.ownership[0]))
    std::abort();
}

// Random bytes never get past the header, so each three of them also change a byte of a real file.
std::string damaged_by(std::span<const std::uint8_t> changes) {
  static const std::string sound = testing::TinyNetwork::random(1);
  std::string file = sound;
  for (; changes.size() >= 3; changes = changes.subspan(3)) {
    file[(changes[0] * 256 + changes[1]) % file.size()] = static_cast<char>(changes[2]);
  }
  return file;
}

}  // namespace
}  // namespace ponnuki

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string bytes(data, data + size);
  ponnuki::exercise(bytes);
  ponnuki::exercise("\x1f\x8b\x08" + bytes);
  if (size >= 3) ponnuki::exercise(ponnuki::damaged_by({data, size}));
  return 0;
}
