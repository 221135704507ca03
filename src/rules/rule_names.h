#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rules/rules.h"

namespace ponnuki {

// As KataGo names them: "japanese", "chinese-ogs". Ours are "area" and "capture-3". Custom rules are spelled
// out.
std::string rules_name(const Rules& rules);

// Each option in turn, in the form that KataGo reads in SGF: "koPOSITIONALscoreAREAtaxNONEsui0".
std::string spelled_out(const Rules& rules);

// For SGF's RU: the name that other programs know, or else the options spelled out.
std::string record_name(const Rules& rules);

// Reads all of those, and the names that servers write in SGF's RU. Case, spaces and punctuation are ignored.
std::optional<Rules> parse_rules(std::string_view text);

}  // namespace ponnuki
