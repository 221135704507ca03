#pragma once

#include <algorithm>
#include <sstream>
#include <string>
#include <vector>

#include "rules/position.h"
#include "rules/rule_names.h"
#include "rules/vertex.h"

// Lets a test read as a diagram, a move and an expectation.
namespace ponnuki::testing {

// Rows of X (black), O (white) and dots, top row first. Spaces and blank lines are ignored.
inline Grid grid_of(const std::string& diagram) {
  std::vector<std::string> rows;
  std::istringstream lines(diagram);
  for (std::string row; std::getline(lines, row);) {
    std::erase(row, ' ');
    if (!row.empty()) rows.push_back(row);
  }
  Grid grid({static_cast<int>(rows.at(0).size()), static_cast<int>(rows.size())});
  for (const Point point : grid.points()) {
    const char mark = rows.at(point.y()).at(point.x());
    if (mark != '.') grid.set(point, mark == 'X' ? Cell::Black : Cell::White);
  }
  return grid;
}

inline Position position_of(const std::string& diagram, Colour to_move = Colour::Black,
                            double komi = kDefaultKomi) {
  return {grid_of(diagram), to_move, komi};
}

inline Rules rules_named(std::string_view name) {
  return parse_rules(name).value();
}

inline Position under(std::string_view rules, Position position) {
  position.set_rules(rules_named(rules));
  return position;
}

// `board` is a Grid, a Board or a Position.
Point at(const auto& board, const std::string& vertex) {
  return parse_vertex(vertex, board.size()).value();
}

// Sorted, with spaces between.
std::string names(const auto& board, const auto& points) {
  std::vector<std::string> sorted;
  for (const Point point : points) sorted.insert(sorted.end(), vertex_name(point, board.size()));
  std::ranges::sort(sorted);
  std::string text;
  for (const std::string& name : sorted) text += (text.empty() ? "" : " ") + name;
  return text;
}

// Plays "E5 C4 pass" by turns. Throws at an illegal move.
inline void play_all(Position& position, const std::string& vertices) {
  std::istringstream words(vertices);
  for (std::string vertex; words >> vertex;)
    position.play({position.to_move(), at(position, vertex)}).value();
}

}  // namespace ponnuki::testing
