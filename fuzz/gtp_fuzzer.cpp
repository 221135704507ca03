#include <cstdint>
#include <cstdlib>
#include <sstream>

#include "cli/gtp/protocol.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string input(data, data + size);
  // loadsgf and printsgf would touch whatever files the input names. GTP drops control characters.
  std::string visible = input;
  std::erase_if(visible, [](unsigned char byte) { return byte < ' ' || byte == 127; });
  if (visible.contains("sgf")) return -1;

  // Posing as KataGo lets in moves that the rules forbid.
  const auto pose = size % 2 == 0 ? ponnuki::gtp::Pose::None : ponnuki::gtp::Pose::KataGo;
  std::istringstream in("boardsize 4\n" + input + "\nprintsgf");
  std::ostringstream out;
  ponnuki::gtp::run({.bot = "easy", .pose = pose}, in, out).value();

  // Every reply starts with its status and ends with one blank line.
  const std::string replies = out.str();
  for (std::size_t start = 0; start < replies.size();) {
    const std::size_t end = replies.find("\n\n", start);
    if (end == std::string::npos || (replies[start] != '=' && replies[start] != '?')) std::abort();
    start = end + 2;
  }
  return 0;
}
