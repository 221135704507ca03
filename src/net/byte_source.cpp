#include "net/byte_source.h"

#include <array>
#include <memory>
#include <utility>

#ifndef __EMSCRIPTEN__
#define ZLIB_CONST
#include <zlib.h>
#endif

namespace ponnuki {
namespace {

using Piece = std::expected<std::span<const std::byte>, std::string>;

#ifdef __EMSCRIPTEN__

// The site ships no zlib: the browser has its own, and unpacks the file before handing it over.
ByteSource gunzipped(std::span<const std::byte> /*file*/) {
  return [] -> Piece { return std::unexpected("the network file is still gzipped"); };
}

#else

class Inflater {
 public:
  explicit Inflater(std::span<const std::byte> file) {
    constexpr int kGzipWrapper = 16;
    stream_.next_in = reinterpret_cast<const Bytef*>(file.data());
    stream_.avail_in = static_cast<uInt>(file.size());
    status_ = inflateInit2(&stream_, kGzipWrapper + MAX_WBITS);
  }
  Inflater(const Inflater&) = delete;
  Inflater(Inflater&&) = delete;
  Inflater& operator=(const Inflater&) = delete;
  Inflater& operator=(Inflater&&) = delete;
  ~Inflater() { inflateEnd(&stream_); }

  Piece next() {
    stream_.next_out = reinterpret_cast<Bytef*>(piece_.data());
    stream_.avail_out = static_cast<uInt>(piece_.size());
    while (status_ == Z_OK && stream_.avail_out > 0) {
      status_ = inflate(&stream_, Z_NO_FLUSH);
    }
    const std::size_t size = piece_.size() - stream_.avail_out;
    if (size > 0 || status_ == Z_STREAM_END) {
      return std::span(piece_).first(size);
    }
    if (status_ == Z_BUF_ERROR) {
      return std::unexpected("the network file is truncated: its gzip stream ends early");
    }
    return std::unexpected(std::string("the network file is corrupt: gzip reports ") +
                           (stream_.msg != nullptr ? stream_.msg : zError(status_)));
  }

 private:
  z_stream stream_{};
  int status_;
  std::array<std::byte, std::size_t{64} * 1024> piece_{};
};

ByteSource gunzipped(std::span<const std::byte> file) {
  return [inflater = std::make_shared<Inflater>(file)] { return inflater->next(); };
}

#endif

}  // namespace

ByteSource unpacked(std::span<const std::byte> file) {
  if (file.size() >= 2 && file[0] == std::byte{0x1f} && file[1] == std::byte{0x8b}) {
    return gunzipped(file);
  }
  return [file] mutable -> Piece { return std::exchange(file, {}); };
}

}  // namespace ponnuki
