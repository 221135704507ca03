#include "rules/result.h"

#include <gtest/gtest.h>

namespace ponnuki::testing {
namespace {

std::string rewritten_result(std::string_view code) {
  const auto result = parse_result(code);
  return result ? result_code(*result) : "none";
}

TEST(Result, IsWrittenAsSgfWritesIt) {
  EXPECT_EQ(result_code(Result::of_count(3.5)), "B+3.5");
  EXPECT_EQ(result_code(Result::of_count(-12)), "W+12");
  EXPECT_EQ(result_code(Result::of_count(0)), "0");
  EXPECT_EQ(result_code({Finish::Time, Colour::White}), "W+T");
}

TEST(Result, IsReadInEveryFormThatSgfAllows) {
  EXPECT_EQ(rewritten_result("B+Resign"), "B+R");
  EXPECT_EQ(rewritten_result("w+t"), "W+T");
  EXPECT_EQ(rewritten_result("W+Forfeit"), "W+F");
  EXPECT_EQ(rewritten_result("B+"), "B+");
  EXPECT_EQ(rewritten_result("W+0.50"), "W+0.5");
  EXPECT_EQ(rewritten_result("Draw"), "0");
  EXPECT_EQ(rewritten_result("void"), "Void");
}

TEST(Result, AnythingElseIsNoResult) {
  for (const char* code : {"", "?", "B+1.2.3", "B+.", "B+1e9", "B+lots", "Black won"}) {
    EXPECT_EQ(rewritten_result(code), "none") << code;
  }
}

}  // namespace
}  // namespace ponnuki::testing
