#include "rules/result.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <cstdio>
#include <cstdlib>

namespace ponnuki {
namespace {

// What follows the plus sign. SGF allows the word, or its first letter.
constexpr auto kFinishWords = std::to_array<std::pair<Finish, std::string_view>>({
    {Finish::Resignation, "RESIGN"},
    {Finish::Time, "TIME"},
    {Finish::Forfeit, "FORFEIT"},
    {Finish::Unstated, ""},
    {Finish::Capture, ""},
});

}  // namespace

Result Result::of_count(double black_lead) {
  if (black_lead == 0) return {};
  return {Finish::Count, black_lead > 0 ? Colour::Black : Colour::White, std::abs(black_lead)};
}

std::string result_code(const Result& result) {
  if (!result.winner) return result.finish == Finish::NoResult ? "Void" : "0";
  const std::string winner = result.winner == Colour::Black ? "B+" : "W+";
  for (const auto& [finish, word] : kFinishWords) {
    if (finish == result.finish) return winner + std::string(word.substr(0, 1));
  }
  // Not std::format, whose code would weigh on the first load of the page.
  std::array<char, 32> margin{};
  std::snprintf(margin.data(), margin.size(), "%g", result.margin);
  return winner + margin.data();
}

std::optional<Result> parse_result(std::string_view code) {
  std::string upper;
  for (const unsigned char letter : code) upper += static_cast<char>(std::toupper(letter));
  if (upper == "0" || upper == "DRAW" || upper == "JIGO") return Result{};
  if (upper == "VOID") return Result{Finish::NoResult};
  if (!upper.starts_with("B+") && !upper.starts_with("W+")) return std::nullopt;

  const Colour winner = upper.front() == 'B' ? Colour::Black : Colour::White;
  const std::string how = upper.substr(2);
  for (const auto& [finish, word] : kFinishWords) {
    if (how == word || how == word.substr(0, 1)) return Result{finish, winner};
  }
  if (how.find_first_not_of("0123456789.") != std::string::npos) return std::nullopt;
  char* end = nullptr;
  const double margin = std::strtod(how.c_str(), &end);
  if (*end != '\0' || !std::isfinite(margin)) return std::nullopt;
  return Result{Finish::Count, winner, margin};
}

}  // namespace ponnuki
