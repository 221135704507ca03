#include "cli/terminal.h"

#include <array>
#include <bit>
#include <cstdint>
#include <format>
#include <iostream>
#include <optional>

namespace ponnuki {
namespace {

struct Utf8Character {
  std::uint32_t code;
  std::size_t length;
};

// Empty unless the text starts with a character in its one valid form (RFC 3629, section 3).
std::optional<Utf8Character> first_character(std::string_view text) {
  const auto lead = static_cast<std::uint8_t>(text.front());
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length == 0) return Utf8Character{.code = lead, .length = 1};
  if (length == 1 || length > 4 || length > text.size()) return std::nullopt;
  std::uint32_t code = lead & (0x7fU >> length);
  for (const std::uint8_t byte : text.substr(1, length - 1)) {
    if (std::countl_one(byte) != 1) return std::nullopt;
    code = code << 6U | (byte & 0x3fU);
  }
  constexpr std::array<std::uint32_t, 5> kLeastCodeOfLength{0, 0, 0x80, 0x800, 0x10000};
  const bool is_surrogate = code >= 0xd800 && code <= 0xdfff;
  if (code < kLeastCodeOfLength[length] || code > 0x10ffff || is_surrogate) return std::nullopt;
  return Utf8Character{.code = code, .length = length};
}

bool is_control(std::uint32_t code) {
  return code < 0x20 || (code >= 0x7f && code <= 0x9f) ||  // C0, DEL and C1.
         (code >= 0x2028 && code <= 0x202e) ||  // Line and paragraph separators; embeddings and overrides.
         (code >= 0x2066 && code <= 0x2069);    // Directional isolates.
}

std::string spell_out_controls(std::string_view text, bool keep_line_feeds) {
  std::string shown;
  while (!text.empty()) {
    const auto character = first_character(text);
    const std::size_t length = character ? character->length : 1;
    if (!character) {
      shown += std::format("\\x{:02x}", static_cast<std::uint8_t>(text.front()));
    } else if (is_control(character->code) && !(keep_line_feeds && character->code == '\n')) {
      shown += std::format("\\u{:04x}", character->code);
    } else {
      shown += text.substr(0, length);
    }
    text.remove_prefix(length);
  }
  return shown;
}

}  // namespace

std::string printable(std::string_view text) {
  return spell_out_controls(text, /*keep_line_feeds=*/false);
}

std::string printable_lines(std::string_view text) {
  return spell_out_controls(text, /*keep_line_feeds=*/true);
}

void print_diagnostic(std::string_view message) {
  std::cerr << "ponnuki: " << printable(message) << '\n';
}

}  // namespace ponnuki
