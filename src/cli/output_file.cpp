#include "cli/output_file.h"

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <format>

namespace ponnuki {
namespace {

std::unexpected<std::string> cannot_write(const std::filesystem::path& path, int error) {
  return std::unexpected(
      std::format("cannot write {}: {}", path.string(), std::generic_category().message(error)));
}

// 0, or the errno of what failed.
int write_in_place(const std::filesystem::path& path, const char* mode, std::string_view bytes) {
  std::FILE* file = std::fopen(path.c_str(), mode);
  if (file == nullptr) return errno;
  const bool written =
      std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size() && std::fflush(file) == 0;
  const int error = written ? 0 : errno;
  fsync(fileno(file));
  return std::fclose(file) == 0 || !written ? error : errno;
}

}  // namespace

std::expected<void, std::string> check_writable(const std::filesystem::path& path) {
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) return cannot_write(path, EISDIR);
  const bool exists = std::filesystem::exists(path, ignored);
  const std::filesystem::path needed = exists ? path : std::filesystem::absolute(path, ignored).parent_path();
  if (access(needed.c_str(), W_OK) != 0) return cannot_write(path, errno);
  return {};
}

std::expected<void, std::string> write_file(const std::filesystem::path& path, std::string_view bytes) {
  if (auto writable = check_writable(path); !writable) return writable;
  std::error_code error;
  const std::filesystem::file_status old = std::filesystem::status(path, error);
  if (std::filesystem::is_other(old)) {  // A pipe or a device is written to, not replaced.
    if (const int failure = write_in_place(path, "wb", bytes); failure != 0)
      return cannot_write(path, failure);
    return {};
  }

  const std::filesystem::path target =
      std::filesystem::weakly_canonical(path, error);  // Keeps a link a link.
  if (error) return cannot_write(path, error.value());
  const std::filesystem::path draft = target.parent_path() / std::format(".ponnuki-{}.part", getpid());
  error.assign(write_in_place(draft, "wbx", bytes), std::generic_category());
  if (!error && std::filesystem::exists(old)) std::filesystem::permissions(draft, old.permissions(), error);
  if (!error) std::filesystem::rename(draft, target, error);
  if (!error) return {};
  unlink(draft.c_str());
  return cannot_write(path, error.value());
}

}  // namespace ponnuki
