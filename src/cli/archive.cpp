// The layouts and offsets are those of PKWARE's APPNOTE.TXT, section 4.3.

#include "cli/archive.h"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdint>
#include <format>
#include <optional>

#include "sgf/sgf_error.h"

namespace ponnuki {
namespace {

constexpr std::string_view kZipFileMark = "PK\x03\x04";
constexpr std::string_view kZipEntryMark = "PK\x01\x02";
constexpr std::string_view kZipEndMark = "PK\x05\x06";
constexpr std::size_t kZipFileHeaderBytes = 30;
constexpr std::size_t kZipEntryHeaderBytes = 46;
constexpr std::size_t kZipEndBytes = 22;

// Whatever of the range lies inside `bytes`.
std::string_view zip_part(std::string_view bytes, std::size_t at,
                          std::size_t length = std::string_view::npos) {
  return bytes.substr(std::min(at, bytes.size()), length);
}

std::size_t zip_number(std::string_view bytes, std::size_t at, std::size_t length) {
  std::size_t number = 0;
  int shift = 0;
  for (const unsigned char byte : zip_part(bytes, at, length)) {
    number |= std::size_t{byte} << shift;
    shift += 8;
  }
  return number;
}

// A file as the archive's directory lists it.
struct ZipEntry {
  std::string name;
  bool is_encrypted = false;
  std::size_t method = 0;
  std::size_t checksum = 0;
  std::size_t packed_size = 0;
  std::size_t size = 0;
  std::size_t offset = 0;
};

bool is_record_name(std::string name) {
  for (char& c : name) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  if (name.starts_with("._") || name.contains("/._")) return false;  // macOS keeps a file's attributes there.
  return std::ranges::any_of(std::array{".sgf", ".gib", ".ngf", ".ugf", ".ugi"},
                             [&](const char* extension) { return name.ends_with(extension); });
}

std::optional<std::vector<ZipEntry>> list_zip_records(std::string_view zip) {
  const std::string_view end = zip_part(zip, zip.rfind(kZipEndMark));
  if (end.size() < kZipEndBytes) return std::nullopt;
  std::string_view rest = zip_part(zip, zip_number(end, 16, 4));
  std::vector<ZipEntry> entries;
  for (std::size_t left = zip_number(end, 10, 2); left > 0; --left) {
    if (!rest.starts_with(kZipEntryMark) || rest.size() < kZipEntryHeaderBytes) return std::nullopt;
    std::string name(zip_part(rest, kZipEntryHeaderBytes, zip_number(rest, 28, 2)));
    std::ranges::replace_if(name, [](unsigned char c) { return c < ' ' || c > '~'; }, '?');
    if (is_record_name(name)) {
      entries.push_back({.name = name,
                         .is_encrypted = zip_number(rest, 8, 2) % 2 == 1,
                         .method = zip_number(rest, 10, 2),
                         .checksum = zip_number(rest, 16, 4),
                         .packed_size = zip_number(rest, 20, 4),
                         .size = zip_number(rest, 24, 4),
                         .offset = zip_number(rest, 42, 4)});
    }
    rest = zip_part(rest,
                    kZipEntryHeaderBytes + name.size() + zip_number(rest, 30, 2) + zip_number(rest, 32, 2));
  }
  return entries;
}

// Stops at `size`, however much more the data would give.
std::optional<std::string> inflate_exactly(std::string_view packed, std::size_t size) {
  std::string bytes(size, '\0');
  z_stream stream{};
  if (inflateInit2(&stream, -MAX_WBITS) != Z_OK) return std::nullopt;
  stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(packed.size());
  stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_out = static_cast<uInt>(size);
  const bool is_whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
  inflateEnd(&stream);
  return is_whole ? std::optional(std::move(bytes)) : std::nullopt;
}

std::optional<std::string> unpack_entry(std::string_view zip, const ZipEntry& entry) {
  const std::string_view file = zip_part(zip, entry.offset);
  if (!file.starts_with(kZipFileMark) || entry.is_encrypted) return std::nullopt;
  const std::string_view packed = zip_part(
      file, kZipFileHeaderBytes + zip_number(file, 26, 2) + zip_number(file, 28, 2), entry.packed_size);
  std::optional<std::string> bytes;
  if (entry.method == 0 && packed.size() == entry.size) bytes = std::string(packed);
  if (entry.method == Z_DEFLATED) bytes = inflate_exactly(packed, entry.size);
  if (!bytes || crc32_z(0, reinterpret_cast<const Bytef*>(bytes->data()), bytes->size()) != entry.checksum)
    return std::nullopt;
  return bytes;
}

}  // namespace

bool is_zip(std::string_view bytes) {
  return bytes.starts_with(kZipFileMark) || bytes.starts_with(kZipEndMark);
}

std::expected<std::vector<ArchivedFile>, std::string> unpack_records(std::string_view zip) {
  const auto unreadable = std::unexpected<std::string>(
      "the archive is damaged, has a password or is packed in an unusual way: unpack it first");
  const auto entries = list_zip_records(zip);
  if (!entries) return unreadable;
  if (entries->empty()) return std::unexpected("the archive holds no SGF, GIB, NGF or UGF file");
  std::uint64_t packed_size = 0;
  std::uint64_t size = 0;
  for (const ZipEntry& entry : *entries) {
    packed_size += entry.packed_size;
    size += entry.size;
  }
  // Otherwise entries share their data, and the time would not be linear.
  if (packed_size > zip.size()) return unreadable;
  if (size > kMaxSgfBytes) {
    return std::unexpected(
        std::format("the archive's records unpack to more than the limit of {} MiB", kMaxSgfBytes >> 20U));
  }
  std::vector<ArchivedFile> files;
  for (const ZipEntry& entry : *entries) {
    auto bytes = unpack_entry(zip, entry);
    if (!bytes) return unreadable;
    files.push_back({.name = entry.name, .bytes = *std::move(bytes)});
  }
  return files;
}

}  // namespace ponnuki
