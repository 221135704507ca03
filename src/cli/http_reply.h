#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "cli/site_files.h"

// How a request's headers choose what is sent of a file. Section numbers are those of RFC 9110.
namespace ponnuki {

// "bytes=first-last". Without `first`, `last` is the number of bytes wanted from the end.
struct ByteRange {
  std::optional<std::size_t> first;
  std::optional<std::size_t> last;
};

// Each is empty when the request lacks that header.
struct FileRequest {
  std::string accept_encoding;
  std::string if_match;
  std::string if_none_match;
  std::string if_range;
  std::optional<ByteRange> range;
};

enum class HttpStatus {
  Ok = 200,
  PartialContent = 206,
  NotModified = 304,
  PreconditionFailed = 412,
  RangeNotSatisfiable = 416,
};

struct FileReply {
  HttpStatus status = HttpStatus::Ok;
  std::string etag;
  bool is_gzipped = false;
  // Empty unless a range was asked for and considered.
  std::string content_range;
  // Points into the file.
  std::string_view body;
};

FileReply reply_with(const SiteFile& file, const FileRequest& request);

}  // namespace ponnuki
