#include "cli/decoding.h"

#include <iconv.h>

#include <cctype>
#include <cstdint>
#include <map>

namespace ponnuki {
namespace {

// Files that give these names are written in their supersets, and browsers read them so too.
// Strict Shift_JIS would even turn SGF's backslash into a yen sign.
std::string iconv_name(std::string_view encoding) {
  static const std::map<std::string, std::string> supersets{
      {"shiftjis", "CP932"}, {"sjis", "CP932"},  {"xsjis", "CP932"},       {"gb2312", "GB18030"},
      {"gbk", "GB18030"},    {"euckr", "CP949"}, {"ksc56011987", "CP949"}, {"utf8", "UTF-8"}};
  std::string key;
  for (const unsigned char letter : encoding) {
    if (std::isalnum(letter) != 0) key += static_cast<char>(std::tolower(letter));
  }
  const auto found = supersets.find(key);
  return found != supersets.end() ? found->second : std::string(encoding);
}

}  // namespace

std::expected<std::string, DecodingFault> decode(std::string_view bytes, std::string_view encoding) {
  iconv_t converter = iconv_open("UTF-8", iconv_name(encoding).c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1)
    return std::unexpected(DecodingFault::UnknownEncoding);
  std::string text(bytes.size() * 3, '\0');  // One byte never takes more than three in UTF-8.
  char* in = const_cast<char*>(bytes.data());
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  if (in_left > 0) return std::unexpected(DecodingFault::BadBytes);
  text.resize(text.size() - out_left);
  return text;
}

}  // namespace ponnuki
