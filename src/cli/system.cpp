#include "cli/system.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <cerrno>
#include <chrono>
#include <format>
#include <fstream>

#ifdef __APPLE__
#include <mach-o/dyld.h>

#include <climits>
#endif

namespace ponnuki {

std::filesystem::path site_folder() {
#ifdef __APPLE__
  std::string program(PATH_MAX, '\0');
  std::uint32_t room = PATH_MAX;
  _NSGetExecutablePath(program.data(), &room);
  return std::filesystem::canonical(program.c_str()).parent_path().parent_path() / "site";
#else
  return std::filesystem::canonical("/proc/self/exe").parent_path().parent_path() / "site";
#endif
}

std::expected<std::string, std::string> read_file(const std::filesystem::path& path,
                                                  std::uintmax_t max_bytes) {
  const auto failure = [&](std::string_view cause) {
    return std::unexpected(std::format("{}: {}", path.string(), cause));
  };
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error) return failure(error.message());
  if (size > max_bytes) return failure(std::format("larger than the limit of {} MiB", max_bytes >> 20));

  std::string bytes(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size))) {
    return failure(std::generic_category().message(errno));
  }
  return bytes;
}

std::vector<std::string> network_addresses() {
  std::vector<std::string> addresses;
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return addresses;
  for (const ifaddrs* one = first; one != nullptr; one = one->ifa_next) {
    const bool leads_out = (one->ifa_flags & (IFF_UP | IFF_LOOPBACK)) == IFF_UP;
    if (leads_out && one->ifa_addr != nullptr && one->ifa_addr->sa_family == AF_INET)
      addresses.emplace_back(inet_ntoa(reinterpret_cast<const sockaddr_in*>(one->ifa_addr)->sin_addr));
  }
  freeifaddrs(first);
  return addresses;
}

double steady_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace ponnuki
