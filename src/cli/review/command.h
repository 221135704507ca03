#pragma once

#include <expected>
#include <optional>
#include <string>
#include <vector>

namespace ponnuki {

struct ReviewOptions {
  std::vector<std::string> files;
  // Which game of a collection, from 1.
  int game = 1;
  // The last move to review.
  std::optional<int> until;
  bool json = false;
  // These three may be empty.
  std::string output;
  std::string encoding;
  std::string network_file;
  int threads = 1;
};

// Reviews each record's main line and prints the findings. A file that fails does not stop the others.
std::expected<void, std::string> run_review(const ReviewOptions& options);

}  // namespace ponnuki
