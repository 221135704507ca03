#pragma once

#include <optional>
#include <string>

namespace ponnuki {

// A finite decimal number, such as "-6.5" or "1e3", with nothing before or after it.
std::optional<double> parse_decimal(const std::string& text);

}  // namespace ponnuki
