#include "net/field_reader.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <system_error>

namespace ponnuki {
namespace {

// Far longer than any layer's name or number, so that a file of another kind is given up on early.
constexpr std::size_t kLongestField = 256;
constexpr std::size_t kMostNumbers = 25'000'000;  // Holds b20c256, at 23.4 million.
constexpr std::string_view kBinaryMark = "@BIN@";

bool is_space(std::byte byte) {
  return std::string_view(" \t\r\n").contains(static_cast<char>(byte));
}

}  // namespace

void FieldReader::fail(std::string message) {
  if (!failure_) {
    failure_ = std::move(message);
  }
}

void FieldReader::fail_corrupt(std::string_view cause) {
  fail("the network file is corrupt: " + std::string(cause));
}

void FieldReader::fail_truncated() {
  fail("the network file is truncated: it ends before its last layer");
}

bool FieldReader::has_more() {
  if (!failure_ && piece_.empty()) {
    auto next = source_();
    if (next) {
      piece_ = *next;
    } else {
      source_failed_ = true;
      fail(std::move(next.error()));
    }
  }
  return !failure_ && !piece_.empty();
}

void FieldReader::skip_space() {
  for (std::size_t skipped = 0; has_more() && is_space(piece_.front()); ++skipped) {
    piece_ = piece_.subspan(1);
    if (skipped == kLongestField) {
      fail_corrupt("it has a long run of blanks");
    }
  }
}

void FieldReader::copy_to(std::span<std::byte> target) {
  while (!target.empty() && has_more()) {
    const std::size_t size = std::min(target.size(), piece_.size());
    std::ranges::copy(piece_.first(size), target.begin());
    piece_ = piece_.subspan(size);
    target = target.subspan(size);
  }
  if (!target.empty()) {
    fail_truncated();
  }
}

std::string FieldReader::word() {
  skip_space();
  std::string text;
  while (has_more() && !is_space(piece_.front())) {
    text += static_cast<char>(piece_.front());
    piece_ = piece_.subspan(1);
    if (text.size() > kLongestField) {
      fail_corrupt("a field is too long");
    }
  }
  // The file ends with a block of numbers and a newline, so a word at the very end was cut short.
  if (!has_more()) {
    fail_truncated();
    return {};
  }
  return text;
}

std::size_t FieldReader::integer() {
  const std::string text = word();
  const char* const end = std::to_address(text.end());
  std::size_t value = 0;
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc{} || stop != end) {
    fail_corrupt("a size is not a whole number");
    return 0;
  }
  return value;
}

float FieldReader::number() {
  const std::string text = word();
  char* stop = nullptr;
  const float value = std::strtof(text.c_str(), &stop);
  if (stop != std::to_address(text.end()) || !std::isfinite(value)) {
    fail_corrupt("a weight is not a finite number");
    return 0;
  }
  return value;
}

std::vector<float> FieldReader::numbers(std::size_t count) {
  numbers_read_ += count;
  if (numbers_read_ > kMostNumbers) {
    fail("the network is too large: Ponnuki runs up to 25 million weights");
  }
  skip_space();
  if (!has_more()) {
    fail_truncated();
    return {};
  }
  std::vector<float> values(count);
  if (static_cast<char>(piece_.front()) != kBinaryMark.front()) {
    for (std::size_t i = 0; i < count && !failure_; ++i) {
      values[i] = number();
    }
    return values;
  }
  std::string mark(kBinaryMark.size(), ' ');
  copy_to(std::as_writable_bytes(std::span(mark)));
  if (mark != kBinaryMark) {
    fail_corrupt("a block of weights is missing");
  }
  static_assert(std::endian::native == std::endian::little);
  copy_to(std::as_writable_bytes(std::span(values)));
  if (!std::ranges::all_of(values, [](float value) { return std::isfinite(value); })) {
    fail_corrupt("a weight is not a finite number");
  }
  return values;
}

void FieldReader::finish() {
  skip_space();
  if (has_more()) {
    fail_corrupt("there is more after its last layer");
  }
}

}  // namespace ponnuki
