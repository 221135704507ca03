#include "coach/parsed_game.h"

namespace ponnuki {

std::shared_ptr<const Line> ParsedGame::main_line(const std::string& sgf) {
  if (sgf != sgf_) {
    const auto record = Record::read(sgf);
    line_ = record ? std::make_shared<const Line>(*record) : nullptr;
    sgf_ = sgf;
  }
  return line_;
}

}  // namespace ponnuki
