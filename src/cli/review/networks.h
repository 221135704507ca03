#pragma once

#include <optional>

#include "cli/network_loader.h"
#include "coach/continuation.h"

namespace ponnuki {

// The networks of a review: both that come with the program, or else the one in `file` alone.
class ReviewNetworks {
 public:
  ReviewNetworks(const std::filesystem::path& file, int threads);

  // Reads them the first time.
  std::expected<std::vector<CoachNetworks>, std::string> for_each_thread();

 private:
  NetworkLoader usual_;
  std::optional<NetworkLoader> larger_;
};

}  // namespace ponnuki
