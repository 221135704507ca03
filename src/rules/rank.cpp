#include "rules/rank.h"

#include <algorithm>
#include <charconv>

namespace ponnuki {

std::optional<int> parse_rank(std::string_view text) {
  int number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || number < 1) return std::nullopt;
  std::string_view unit(end, text.data() + text.size());
  unit.remove_prefix(std::min(unit.size(), unit.find_first_not_of(" -")));
  const auto is_one_of = [&](std::initializer_list<std::string_view> units) {
    return std::ranges::any_of(units, [&](std::string_view known) { return unit.starts_with(known); });
  };
  constexpr int kTopDan = 9;
  if (is_one_of({"k", "K", "级", "級", "급"})) return kyu(std::min(number, kFirstDan));
  if (is_one_of({"d", "D", "段", "단"})) return dan(std::min(number, kTopDan));
  return is_one_of({"p", "P"}) ? std::optional(dan(kTopDan)) : std::nullopt;
}

std::string rank_bot(int rank) {
  return rank < kFirstDan ? "kyu-" + std::to_string(kFirstDan - rank)
                          : "dan-" + std::to_string(rank - kFirstDan + 1);
}

std::optional<int> rank_of_bot(std::string_view name) {
  for (int rank = 0; rank <= kTopRank; ++rank) {
    if (name == rank_bot(rank)) return rank;
  }
  return std::nullopt;
}

}  // namespace ponnuki
