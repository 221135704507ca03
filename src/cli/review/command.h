#pragma once

#include <expected>
#include <optional>
#include <string>

namespace ponnuki {

struct ReviewOptions {
  std::string file;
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

// Reviews a record's main line and prints the findings.
std::expected<void, std::string> run_review(const ReviewOptions& options);

}  // namespace ponnuki
