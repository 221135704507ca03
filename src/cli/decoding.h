#pragma once

#include <expected>
#include <string>
#include <string_view>

namespace ponnuki {

enum class DecodingFault { UnknownEncoding, BadBytes };

// `bytes` as UTF-8.
std::expected<std::string, DecodingFault> decode(std::string_view bytes, std::string_view encoding);

}  // namespace ponnuki
