#pragma once

#include <expected>
#include <filesystem>
#include <string>
#include <string_view>

namespace ponnuki {

// Whether write_file could succeed, for asking before long work.
std::expected<void, std::string> check_writable(const std::filesystem::path& path);

// Replaces the file in one step, so that a failure or a crash leaves the old one as it was.
std::expected<void, std::string> write_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace ponnuki
