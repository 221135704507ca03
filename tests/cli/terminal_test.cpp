#include "cli/terminal.h"

#include <gtest/gtest.h>

namespace ponnuki {
namespace {

TEST(Terminal, WritingInAnyScriptIsLeftAlone) {
  // The last holds a zero-width joiner, and 0x9b is a byte of the first character.
  for (const char* text : {"囲碁 C:\\go\\é.sgf", "नमस्ते", "שלום", "\U0001F469\u200d\U0001F3EB"}) {
    EXPECT_EQ(printable(text), text);
  }
}

TEST(Terminal, ControlsAreSpelledOut) {
  EXPECT_EQ(printable("a\x1b[2J\a\r\n\x7f"), R"(a\u001b[2J\u0007\u000d\u000a\u007f)");
  EXPECT_EQ(printable("\u009b31m\u0085"), R"(\u009b31m\u0085)");
  EXPECT_EQ(printable("\u202efgs\u202c\u2066\u2069\u2028"), R"(\u202efgs\u202c\u2066\u2069\u2028)");
  EXPECT_EQ(printable_lines("one\n\x1btwo\n"), "one\n\\u001btwo\n");
}

TEST(Terminal, BytesThatAreNotUtf8AreSpelledOut) {
  EXPECT_EQ(printable("\x9b[m"), R"(\x9b[m)");
  EXPECT_EQ(printable("\xc0\x9b"), R"(\xc0\x9b)") << "ESC in an overlong form";
  EXPECT_EQ(printable("\xed\xa0\x80"), R"(\xed\xa0\x80)") << "a surrogate";
  EXPECT_EQ(printable("\xe5\x1b\xe5\x9b"), R"(\xe5\u001b\xe5\x9b)") << "characters cut short";
}

}  // namespace
}  // namespace ponnuki
