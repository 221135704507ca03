#include "cli/site_files.h"

#define ZLIB_CONST
#include <zlib.h>

#include <format>

#include "cli/system.h"

namespace ponnuki {
namespace {

// Files are held in memory. The site's own largest, the network, is under 4 MiB.
constexpr std::uintmax_t kLargestSiteFile = 256 << 20;

std::string media_type(const std::filesystem::path& file) {
  const std::map<std::filesystem::path, std::string> types{
      {".html", "text/html; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".txt", "text/plain; charset=utf-8"},
      {".json", "application/json"},
      {".webmanifest", "application/manifest+json"},
      {".wasm", "application/wasm"},
      {".svg", "image/svg+xml"},
      {".png", "image/png"},
  };
  const auto found = types.find(file.extension());
  return found == types.end() ? "application/octet-stream" : found->second;
}

bool is_compressed_already(const std::filesystem::path& file) {
  return file.extension() == ".bin" || file.extension() == ".net" || file.extension() == ".png";
}

// Empty when the bytes do not shrink.
std::string gzip(const std::string& bytes) {
  constexpr int kGzipWindowBits = 15 + 16;
  z_stream stream{};
  if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, kGzipWindowBits, 8, Z_DEFAULT_STRATEGY) != Z_OK)
    return {};
  std::string packed(deflateBound(&stream, bytes.size()), '\0');
  stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
  stream.avail_in = bytes.size();
  stream.next_out = reinterpret_cast<Bytef*>(packed.data());
  stream.avail_out = packed.size();
  const bool shrank = deflate(&stream, Z_FINISH) == Z_STREAM_END && stream.total_out < bytes.size();
  packed.resize(shrank ? stream.total_out : 0);
  deflateEnd(&stream);
  return packed;
}

}  // namespace

std::shared_ptr<const SiteFile> SiteFiles::find(std::string_view request_path) {
  if (!request_path.starts_with('/') || request_path.contains("/.") || request_path.contains('\0'))
    return nullptr;
  const std::string name =
      std::format(".{}{}", request_path, request_path.ends_with('/') ? "index.html" : "");
  std::error_code error;
  const auto path = std::filesystem::canonical(folder_ / name, error);
  // A link may lead out of the folder.
  if (error || !path.string().starts_with((folder_ / "").string())) return nullptr;
  const auto size = std::filesystem::file_size(path, error);
  if (error) return nullptr;
  const auto written =
      static_cast<long long>(std::filesystem::last_write_time(path, error).time_since_epoch().count());
  const std::string version = std::format("{:x}-{:x}", static_cast<unsigned long long>(written), size);

  const std::scoped_lock lock(mutex_);
  auto& file = loaded_[path];
  if (file && file->version == version) return file;
  const auto bytes = read_file(path, kLargestSiteFile);
  if (!bytes) return nullptr;
  // Files under assets/ have their hash in their name.
  const char* const caching =
      request_path.starts_with("/assets/") ? "public, max-age=31536000, immutable" : "no-cache";
  file = std::make_shared<SiteFile>(*bytes, is_compressed_already(path) ? "" : gzip(*bytes), media_type(path),
                                    caching, version);
  return file;
}

}  // namespace ponnuki
