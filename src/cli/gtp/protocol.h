#pragma once

#include <expected>
#include <iosfwd>
#include <string>

#include "cli/gtp/options.h"

namespace ponnuki::gtp {

// Longer lines are refused. A full handicap list on the largest board takes 2,500.
inline constexpr std::size_t kMaxLineBytes = 65536;

// Answers GTP version 2 commands until `quit` or the end of input. Fails only at the start, when the
// bot or the options call for a network that cannot be loaded.
std::expected<void, std::string> run(const Options& options, std::istream& in, std::ostream& out);

}  // namespace ponnuki::gtp
