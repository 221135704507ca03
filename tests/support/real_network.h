#pragma once

#include <filesystem>
#include <fstream>

#include "net/network_evaluator.h"

namespace ponnuki::testing {

// The network that ships, read once for all the tests of a program.
inline Evaluator& real_network() {
  static const auto evaluator = [] {
    std::string bytes(std::filesystem::file_size(PONNUKI_NETWORK_FILE), '\0');
    std::ifstream(PONNUKI_NETWORK_FILE, std::ios::binary).read(bytes.data(), std::ssize(bytes));
    return make_evaluator(read_network(std::as_bytes(std::span(bytes))).value());
  }();
  return *evaluator;
}

}  // namespace ponnuki::testing
