#pragma once

#include <cstdint>
#include <expected>
#include <filesystem>
#include <string>
#include <vector>

namespace ponnuki {

// The site folder beside the program's bin/, in a checkout's build/ and in a package alike.
std::filesystem::path site_folder();

// The whole of a file, or a message that names it and the cause.
std::expected<std::string, std::string> read_file(const std::filesystem::path& path,
                                                  std::uintmax_t max_bytes);

// The IPv4 addresses at which other machines can reach this one.
std::vector<std::string> network_addresses();

// Seconds from an arbitrary start, never going backwards. Searches take it as their Clock.
double steady_seconds();

}  // namespace ponnuki
