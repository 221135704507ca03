#pragma once

#include <map>
#include <stdexcept>
#include <string>

#include "reading/ownership.h"

namespace ponnuki::testing {

// Ownership drawn as a board, top row first: X is certainly Black's and x firmly (0.6), O and o are the same
// for White, and a dot is nobody's. Spaces and line ends are ignored.
inline OwnershipMap ownership_of(Size size, const std::string& diagram) {
  const std::map<char, float> meanings{{'X', 1}, {'x', 0.6F}, {'.', 0}, {'o', -0.6F}, {'O', -1}};
  std::vector<float> shares;
  for (const char mark : diagram) {
    if (mark != ' ' && mark != '\n') shares.push_back(meanings.at(mark));
  }
  if (std::ssize(shares) != size.area()) throw std::invalid_argument("the diagram is of another size");
  return {size, shares, Colour::Black};
}

}  // namespace ponnuki::testing
