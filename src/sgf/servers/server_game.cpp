#include "sgf/servers/server_game.h"

#include <algorithm>
#include <format>
#include <utility>

#include "rules/handicap.h"
#include "sgf/sgf_values.h"

namespace ponnuki {
namespace {

constexpr std::string_view kDigits = "0123456789";

// "10K" is "10k", and the professional "9DP" is "9p". Ranks in other languages stay as they are.
std::string sgf_rank(std::string_view rank) {
  const std::string_view grade = rank.substr(0, rank.find_first_not_of(kDigits));
  const std::string_view rest = rank.substr(grade.size());
  for (const auto& [theirs, ours] : {std::pair{"DP", "p"}, {"P", "p"}, {"D", "d"}, {"K", "k"}}) {
    if (!grade.empty() && rest.starts_with(theirs))
      return std::format("{}{}{}", grade, ours, rest.substr(std::string_view(theirs).size()));
  }
  return std::string(rank);
}

// The next run of digits, or its first `most`. 0 when there is none.
int take_digits(std::string_view& rest, std::size_t most) {
  rest.remove_prefix(std::min(rest.find_first_of(kDigits), rest.size()));
  const std::string_view digits = rest.substr(0, std::min(rest.find_first_not_of(kDigits), most));
  rest.remove_prefix(digits.size());
  return whole_number(digits).value_or(0);
}

}  // namespace

ServerGame::ServerGame() {
  set("GM", "1");
  set("FF", "4");
  set("SZ", sgf_size(size_));
}

void ServerGame::set(std::string_view name, std::string_view text) {
  tree_.set_text(GameTree::kRoot, name, text);
}

void ServerGame::set_player(Colour colour, std::string_view name, std::string_view rank) {
  set(colour == Colour::Black ? "PB" : "PW", trim_blanks(name));
  set(colour == Colour::Black ? "BR" : "WR", sgf_rank(trim_blanks(rank)));
}

void ServerGame::set_date(std::string_view text) {
  const int year = take_digits(text, 4);
  const int month = take_digits(text, 2);
  const int day = take_digits(text, 2);
  if (year >= 1000 && month >= 1 && month <= 12 && day >= 1 && day <= 31)
    set("DT", std::format("{}-{:02}-{:02}", year, month, day));
}

void ServerGame::set_number(std::string_view name, double number) {
  set(name, std::format("{}", number));
}

void ServerGame::set_winner(Colour winner, std::string_view how) {
  set("RE", std::format("{}+{}", winner == Colour::Black ? 'B' : 'W', how));
}

ServerGame::Step ServerGame::set_size(std::string_view side, const TextLine& line) {
  const auto size = parse_sgf_size(side);
  if (!size) return fault_on(line);
  size_ = *size;
  set("SZ", sgf_size(size_));
  return {};
}

ServerGame::Step ServerGame::place_handicap(std::string_view stones, const TextLine& line) {
  const int count = whole_number(stones).value_or(-1);
  if (count == 0 || count == 1) return {};  // One stone is Black's first move.
  stones_.black = fixed_handicap(size_, count);
  if (stones_.black.empty() || has_moves()) return fault_on(line);
  set_number("HA", count);
  to_move_ = Colour::White;
  return {};
}

ServerGame::Step ServerGame::add_stone(Colour colour, int x, int y, const TextLine& line) {
  if (!size_.contains(x, y) || has_moves()) return fault_on(line);
  if (!std::ranges::contains(stones_[colour], Point::at(x, y))) stones_[colour].push_back(Point::at(x, y));
  return {};
}

ServerGame::Step ServerGame::play(Colour colour, int x, int y, const TextLine& line) {
  if (!size_.contains(x, y)) return fault_on(line);
  return add_move({.colour = colour, .point = Point::at(x, y)});
}

ServerGame::Step ServerGame::pass(Colour colour) {
  return add_move({.colour = colour, .point = Point::pass()});
}

ServerGame::Step ServerGame::add_move(Move move) {
  if (tree_.depth(last_) == kMaxSgfDepth)
    return std::unexpected(SgfError{.kind = SgfError::Kind::TooDeep, .line = 0, .found = {}});
  const bool is_black = move.colour == Colour::Black;
  last_ = tree_.add_child(last_);
  tree_.set_values(last_, is_black ? "B" : "W", {sgf_point(move.point)});
  to_move_ = is_black ? Colour::White : Colour::Black;
  return {};
}

GameTree ServerGame::finish() && {
  tree_.set_values(GameTree::kRoot, "AB", sgf_points(stones_.black));
  tree_.set_values(GameTree::kRoot, "AW", sgf_points(stones_.white));
  return std::move(tree_);
}

}  // namespace ponnuki
