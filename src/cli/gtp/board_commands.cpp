#include <format>

#include "cli/gtp/commands.h"
#include "rules/vertex.h"

namespace ponnuki::gtp {
namespace {

std::string is_legal(Session& session, Arguments& arguments) {
  const Move move{arguments.colour(), arguments.vertex(session.position.size(), "invalid vertex")};
  arguments.end();
  return session.position.is_legal(move) ? "1" : "0";
}

Colour only_colour(Arguments& arguments) {
  const Colour colour = arguments.colour();
  arguments.end();
  return colour;
}

std::string all_legal(Session& session, Arguments& arguments) {
  return vertex_list(session.position.legal_points(only_colour(arguments)), session.position.size());
}

std::string list_stones(Session& session, Arguments& arguments) {
  return vertex_list(session.position.grid().all(stone_of(only_colour(arguments))), session.position.size());
}

std::string captures(Session& session, Arguments& arguments) {
  return std::to_string(session.position.captures(only_colour(arguments)));
}

std::string showboard(Session& session, Arguments& arguments) {
  arguments.end();
  const Position& position = session.position;
  const Size size = position.size();
  std::string letters = "\n  ";
  for (const char letter : kColumnLetters.substr(0, size.width)) letters += {' ', letter};

  std::string picture = letters;
  for (int y = 0; y < size.height; ++y) {
    picture += std::format("\n{:2}", size.height - y);
    for (int x = 0; x < size.width; ++x)
      picture += {' ', "XO."[static_cast<int>(position.grid()[Point::at(x, y)])]};
    picture += std::format(" {}", size.height - y);
  }
  return picture + letters +
         std::format("\nBlack (X) has captured {}, White (O) {}. {} to move.",
                     position.captures(Colour::Black), position.captures(Colour::White),
                     side_name(position.to_move()));
}

}  // namespace

Commands board_commands() {
  return {{"is_legal", is_legal},
          {"all_legal", all_legal},
          {"list_stones", list_stones},
          {"captures", captures},
          {"showboard", showboard}};
}

}  // namespace ponnuki::gtp
