#include "cli/number_text.h"

#include <cmath>
#include <cstdlib>

namespace ponnuki {

// libc++ has no from_chars for floating point before version 20. strtod follows the locale, which this
// program leaves as "C", and would also take spaces, hexadecimal and "nan".
std::optional<double> parse_decimal(const std::string& text) {
  if (text.empty() || text.find_first_not_of("0123456789+-.eE") != std::string::npos) return std::nullopt;
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  return *end == '\0' && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

}  // namespace ponnuki
