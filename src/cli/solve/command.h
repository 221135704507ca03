#pragma once

#include <expected>
#include <string>

namespace ponnuki {

struct SolveOptions {
  std::string file;
  // May be empty.
  std::string encoding;
  bool json = false;
  // For each problem.
  double seconds = 5;
  // How many problems are solved at once.
  int threads = 1;
};

// Solves the problem in each game of a file, and prints the answers.
std::expected<void, std::string> run_solve(const SolveOptions& options);

}  // namespace ponnuki
