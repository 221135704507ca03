#pragma once

#include <memory>
#include <string>

#include "sgf/line.h"

namespace ponnuki {

// Keeps the main line of the last SGF that it was given. Every job of a review carries the game's text, since
// its worker may have been started afresh; with this, a worker parses that text only once.
class ParsedGame {
 public:
  // Null when `sgf` cannot be read.
  std::shared_ptr<const Line> main_line(const std::string& sgf);

 private:
  std::string sgf_;
  std::shared_ptr<const Line> line_;
};

}  // namespace ponnuki
