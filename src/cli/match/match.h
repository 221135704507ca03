#pragma once

#include <expected>
#include <iosfwd>

#include "cli/match/match_options.h"

namespace ponnuki {

// Plays each player against the next and writes the results; with three or more, also their ratings.
std::expected<void, std::string> run_matches(const MatchOptions& options, std::ostream& out);

}  // namespace ponnuki
