#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "net/byte_source.h"

namespace ponnuki {

// Reads the words and blocks of numbers that a network file is made of. The first failure sticks
// and later reads give empty values, so a caller checks once, at the end.
class FieldReader {
 public:
  explicit FieldReader(ByteSource source) : source_(std::move(source)) {}

  std::string word();
  std::size_t integer();
  float number();
  // A block in the binary or the text form.
  std::vector<float> numbers(std::size_t count);
  // Reads to the end, which is where gzip's checksum is verified.
  void finish();

  void fail(std::string message);
  void fail_corrupt(std::string_view cause);
  const std::optional<std::string>& failure() const { return failure_; }
  // Whether the failure lies in the gzip stream rather than in the network inside it.
  bool source_failed() const { return source_failed_; }

 private:
  bool has_more();
  void skip_space();
  void copy_to(std::span<std::byte> target);
  void fail_truncated();

  ByteSource source_;
  std::span<const std::byte> piece_;
  std::size_t numbers_read_ = 0;
  std::optional<std::string> failure_;
  bool source_failed_ = false;
};

}  // namespace ponnuki
