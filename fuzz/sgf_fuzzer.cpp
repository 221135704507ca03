// Whatever the bytes, reading and replaying are safe, and what opens is written back unchanged.

#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>
#include <tuple>

#include "sgf/line.h"
#include "sgf/reader.h"
#include "sgf/writer.h"

namespace ponnuki {
namespace {

void exercise(std::string_view bytes) {
  std::ignore = declared_encoding(bytes);
  const auto record = Record::read(bytes);
  if (!record) return;
  std::ignore = record->info();
  std::ignore = Line(*record, static_cast<NodeId>(record->tree().size() - 1)).position();

  const std::string written = write_sgf(record->tree());
  const auto again = read_sgf(written);
  if (!again || write_sgf(again->front()) != written) std::abort();
}

}  // namespace
}  // namespace ponnuki

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string bytes(data, data + size);
  ponnuki::exercise(bytes);
  // Lets a short run get past the opening brackets.
  ponnuki::exercise("(;SZ[3]" + bytes + ")");
  return 0;
}
