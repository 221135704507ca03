#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "cli/gtp/arguments.h"
#include "cli/gtp/session.h"
#include "cli/notation.h"

namespace ponnuki::gtp {

// Returns the text of the reply, or throws a Failure.
using Command = std::string (*)(Session&, Arguments&);
using Commands = std::map<std::string, Command, std::less<>>;

// Each group has a file of its own.
Commands setup_commands();
Commands rules_commands();
Commands board_commands();
Commands play_commands();
Commands clock_commands();
Commands analysis_commands();
Commands ending_commands();
Commands record_commands();

}  // namespace ponnuki::gtp
