#pragma once

#include <cstdint>
#include <string>

#include "rules/rules.h"
#include "search/budget.h"

namespace ponnuki::gtp {

// The engine to answer `name` and `version` as, for a client that chooses its commands by them.
enum class Pose { None, KataGo, LeelaZero };

struct Options {
  std::string bot = "master";
  std::uint64_t seed = 0;
  int threads = 1;
  // For the bots that think by time.
  Budget budget;
  // Empty for the network that comes with the program.
  std::string network_file;
  // The encoding of SGF files. Empty for each file's own CA.
  std::string encoding;
  Rules rules;
  Pose pose = Pose::None;
};

}  // namespace ponnuki::gtp
