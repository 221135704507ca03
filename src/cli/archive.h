#pragma once

#include <expected>
#include <string>
#include <string_view>
#include <vector>

namespace ponnuki {

struct ArchivedFile {
  std::string name;  // In printable ASCII, for messages. Nothing is ever written under it.
  std::string bytes;
};

bool is_zip(std::string_view bytes);

// The records in a zip archive, known by their extensions; at least one. Together they may be as large as
// one file, which is checked before any is unpacked.
std::expected<std::vector<ArchivedFile>, std::string> unpack_records(std::string_view zip);

}  // namespace ponnuki
