#include <cmath>
#include <format>

#include "cli/gtp/commands.h"
#include "rules/handicap.h"

namespace ponnuki::gtp {
namespace {

std::string resize(Session& session, Size size) {
  if (!size.is_valid())
    throw Failure(std::format("unacceptable size: each side must be from {} to {}", kMinSide, kMaxSide));
  session.clear_board(size);
  return "";
}

// KataGo also takes "9 13" and "9:13".
std::string boardsize(Session& session, Arguments& arguments) {
  const std::string& word = arguments.word("the size");
  const std::size_t colon = word.find(':');
  const int width = Arguments::read_integer(word.substr(0, colon), "the size");
  const int height = colon != std::string::npos
                         ? Arguments::read_integer(word.substr(colon + 1), "the height")
                     : arguments.empty() ? width
                                         : arguments.integer("the height");
  arguments.end();
  return resize(session, {width, height});
}

std::string rectangular_boardsize(Session& session, Arguments& arguments) {
  const Size size{arguments.integer("the width"), arguments.integer("the height")};
  arguments.end();
  return resize(session, size);
}

std::string clear_board(Session& session, Arguments& arguments) {
  arguments.end();
  return resize(session, session.position.size());
}

std::string komi(Session& session, Arguments& arguments) {
  const double value = arguments.number("komi");
  arguments.end();
  if (std::abs(value) > kMaxKomi)
    throw Failure(std::format("syntax error: komi must be within {} either way", kMaxKomi));
  session.give_komi(value);
  return "";
}

std::string get_komi(Session& session, Arguments& arguments) {
  arguments.end();
  return std::format("{}", session.position.komi());
}

std::string place_handicap(Session& session, const std::vector<Point>& stones) {
  const Size size = session.position.size();
  if (session.position.grid() != Grid(size))
    throw Failure("board not empty: a handicap comes before any stone");
  session.begin(handicap_position(size, stones, session.position.komi(), session.position.rules()));
  return vertex_list(stones, size);
}

int handicap_count(Arguments& arguments, int most) {
  const int stones = arguments.integer("the number of stones");
  arguments.end();
  if (most == 0) throw Failure("invalid number of stones: this board has no fixed handicap points");
  if (stones < 2 || stones > most)
    throw Failure(std::format("invalid number of stones: this board takes 2 to {}", most));
  return stones;
}

std::string place_fixed_handicap(Session& session, Arguments& arguments) {
  const Size size = session.position.size();
  return place_handicap(session, fixed_handicap(size, handicap_count(arguments, max_fixed_handicap(size))));
}

std::string place_free_handicap(Session& session, Arguments& arguments) {
  const Size size = session.position.size();
  return place_handicap(session, free_handicap(size, handicap_count(arguments, size.area() - 1)));
}

std::string set_free_handicap(Session& session, Arguments& arguments) {
  const Size size = session.position.size();
  std::vector<Point> stones;
  while (!arguments.empty()) {
    const Point stone = arguments.vertex(size, "bad vertex list");
    if (stone.is_pass()) throw Failure("bad vertex list: a pass is not a stone");
    if (std::ranges::contains(stones, stone))
      throw Failure("bad vertex list: " + vertex_list({stone}, size) + " is repeated");
    stones.push_back(stone);
  }
  if (stones.size() < 2 || std::ssize(stones) == size.area()) {
    throw Failure(std::format("bad vertex list: this board takes 2 to {} stones", size.area() - 1));
  }
  place_handicap(session, stones);
  return "";
}

}  // namespace

Commands setup_commands() {
  return {{"boardsize", boardsize},
          {"rectangular_boardsize", rectangular_boardsize},
          {"clear_board", clear_board},
          {"komi", komi},
          {"get_komi", get_komi},
          {"fixed_handicap", place_fixed_handicap},
          {"place_free_handicap", place_free_handicap},
          {"set_free_handicap", set_free_handicap}};
}

}  // namespace ponnuki::gtp
