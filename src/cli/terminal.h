#pragma once

#include <string>
#include <string_view>

// File names, records and other programs' replies can hold characters that a terminal obeys instead of
// showing. Any output that may quote them goes through here.
namespace ponnuki {

// The text with its control characters spelled out, as in "\u001b", and each byte that is not UTF-8 as in
// "\xff". Line breaks and the controls that reverse the direction of writing are spelled out too.
std::string printable(std::string_view text);

// The same, but line feeds stay. JSON keeps its exact meaning, since "\u001b" is also its own spelling.
std::string printable_lines(std::string_view text);

// Writes a warning or an error to standard error, as one line that starts with the program's name.
void print_diagnostic(std::string_view message);

}  // namespace ponnuki
