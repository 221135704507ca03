#pragma once

#include <cstddef>
#include <expected>
#include <functional>
#include <span>
#include <string>

namespace ponnuki {

// Gives a file's next piece, valid until the next call, and an empty one at its end.
using ByteSource = std::function<std::expected<std::span<const std::byte>, std::string>()>;

// The contents of `file`, which may be gzipped and must outlive the source. It is unpacked piece
// by piece, so a small file cannot claim much memory.
ByteSource unpacked(std::span<const std::byte> file);

}  // namespace ponnuki
