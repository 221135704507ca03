#pragma once

#include <optional>
#include <string>
#include <string_view>

// Ranks are counted on one scale, with no gap between kyu and dan: 0 is 30 kyu, 29 is 1 kyu and 30 is 1 dan.
namespace ponnuki {

inline constexpr int kFirstDan = 30;
// There is a bot for every rank from 0 to this.
inline constexpr int kTopRank = 32;

constexpr int kyu(int number) {
  return kFirstDan - number;
}
constexpr int dan(int number) {
  return kFirstDan + number - 1;
}

// A rank as records write it: "12k", "3 dan", "5级", "2단". A professional counts as 9 dan.
std::optional<int> parse_rank(std::string_view text);

// "kyu-12" or "dan-1".
std::string rank_bot(int rank);
// Nothing for any other bot.
std::optional<int> rank_of_bot(std::string_view name);

}  // namespace ponnuki
