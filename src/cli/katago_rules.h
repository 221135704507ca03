#pragma once

#include <expected>
#include <string>
#include <string_view>

#include "rules/rules.h"

// Rules in the forms that KataGo's GTP extensions give and take.
namespace ponnuki {

// The reply to kata-get-rules.
std::string katago_rules_json(const Rules& rules);

// A name, or JSON like the above. What the JSON leaves out is filled in as KataGo fills it in.
std::expected<Rules, std::string> read_katago_rules(std::string_view text);

// `rules` with one of the JSON's fields changed. The value may be in either case.
std::expected<Rules, std::string> with_katago_rule(Rules rules, std::string_view field,
                                                   std::string_view value);

}  // namespace ponnuki
