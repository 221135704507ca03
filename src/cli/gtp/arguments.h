#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include "rules/size.h"

namespace ponnuki::gtp {

// Thrown by a command that cannot be carried out, before it has changed anything. It becomes a "?" reply.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The words after a command's name, taken one at a time. One that is missing or malformed is a Failure.
class Arguments {
 public:
  explicit Arguments(std::span<const std::string> words) : words_(words) {}

  bool empty() const { return words_.empty(); }
  std::string_view peek() const { return empty() ? std::string_view() : words_.front(); }
  bool next_is_colour() const;

  // `what` names the argument in a message.
  const std::string& word(std::string_view what);
  Colour colour();
  int integer(std::string_view what) { return read_integer(word(what), what); }
  // Not negative.
  int count(std::string_view what);
  double number(std::string_view what);
  double seconds(std::string_view what);
  bool boolean(std::string_view what);
  // A vertex off the board fails with `refusal`, the command's standard message.
  Point vertex(Size size, std::string_view refusal) { return read_vertex(word("a vertex"), size, refusal); }
  // Call before changing anything.
  void end() const;

  static int read_integer(std::string_view text, std::string_view what);
  static Point read_vertex(std::string_view text, Size size, std::string_view refusal);

 private:
  std::span<const std::string> words_;
};

}  // namespace ponnuki::gtp
