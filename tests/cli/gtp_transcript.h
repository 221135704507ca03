#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <sstream>

#include "cli/gtp/protocol.h"

namespace ponnuki::testing {

using ::testing::HasSubstr;
using ::testing::StartsWith;

inline std::string transcript(const std::string& input, const gtp::Options& options = {.bot = "easy"}) {
  std::istringstream in(input);
  std::ostringstream out;
  gtp::run(options, in, out).value();
  return out.str();
}

// Runs commands with semicolons between them, and gives the last reply without its blank line.
inline std::string last_reply(std::string commands, const gtp::Options& options = {.bot = "easy"}) {
  std::ranges::replace(commands, ';', '\n');
  std::string text = "\n\n" + transcript(commands, options);
  text.resize(text.size() - 2);
  return text.substr(text.rfind("\n\n") + 2);
}

}  // namespace ponnuki::testing
