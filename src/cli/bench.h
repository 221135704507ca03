#pragma once

#include <expected>
#include <iosfwd>
#include <string>
#include <vector>

namespace ponnuki {

struct BenchOptions {
  std::vector<int> sides{9, 13, 19};
  std::vector<int> threads{1, 2};
  // The time spent measuring each figure.
  double seconds = 1;
  std::string network_file;
  bool json = false;
};

// Writes a line for each board and number of threads, as it is measured.
std::expected<void, std::string> bench(const BenchOptions& options, std::ostream& out);

}  // namespace ponnuki
