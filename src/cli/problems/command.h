#pragma once

#include <cstdint>
#include <expected>
#include <string>

namespace ponnuki {

struct ProblemsOptions {
  // Empty for all.
  std::string theme;
  bool json = false;
  bool prove = false;
  // Only so many, drawn by `seed`. 0 for all.
  int sample = 0;
  std::uint64_t seed = 0;
  int threads = 1;
};

// Prints the problems that come with Ponnuki, or proves them again.
std::expected<void, std::string> run_problems(const ProblemsOptions& options);

}  // namespace ponnuki
