#include "course/exercise.h"

#include <algorithm>
#include <ranges>

#include "reading/solver/problem.h"
#include "rules/vertex.h"

namespace ponnuki {
namespace {

// Each row's signs, without blanks or empty rows.
std::vector<std::string> rows_of(std::string_view diagram) {
  std::vector<std::string> rows;
  for (const auto line : std::views::split(diagram, '\n')) {
    std::string row(line.begin(), line.end());
    std::erase_if(row, [](char sign) { return sign == ' ' || sign == '\t' || sign == '\r'; });
    if (!row.empty()) rows.push_back(std::move(row));
  }
  return rows;
}

}  // namespace

std::optional<Colour> Exercise::marked_colour() const {
  if (!is_target(grid(), marked)) return std::nullopt;
  return colour_of(grid()[marked.front()]);
}

Crop Exercise::crop_for(const Position& shown) const {
  int top = drawn.top;
  int width = drawn.width;
  for (const Move move : shown.moves()) {
    if (move.point.is_pass()) continue;
    top = std::min(top, move.point.y());
    width = std::max(width, move.point.x() + 1);
  }
  return {.top = top, .width = width, .height = shown.size().height - top};
}

std::expected<Exercise, ExerciseFault> read_exercise(const ExerciseText& text) {
  const std::vector<std::string> rows = rows_of(text.diagram);
  if (rows.empty()) return std::unexpected(ExerciseFault::BadSize);
  const Size drawn{static_cast<int>(rows.front().size()), static_cast<int>(rows.size())};
  if (std::ranges::any_of(rows, [&](const std::string& row) { return std::ssize(row) != drawn.width; }))
    return std::unexpected(ExerciseFault::UnevenRows);
  const Size size = text.side == 0 ? drawn : Size::square(text.side);
  if (!size.is_valid() || drawn.width > size.width || drawn.height > size.height)
    return std::unexpected(ExerciseFault::BadSize);

  const int top = size.height - drawn.height;
  Grid grid(size);
  std::vector<Point> marked;
  std::vector<Label> labels;
  std::vector<Point> zone;
  for (const Point place : drawn.points()) {
    const char sign = rows[place.y()][place.x()];
    const Point point = place.shifted(0, top);
    const bool is_label = sign >= 'A' && sign <= 'F';
    if (!is_label && !std::string_view("XxOo.+").contains(sign))
      return std::unexpected(ExerciseFault::UnknownSign);
    if (sign == 'X' || sign == 'x') grid.set(point, Cell::Black);
    if (sign == 'O' || sign == 'o') grid.set(point, Cell::White);
    if (sign == 'x' || sign == 'o') marked.push_back(point);
    if (is_label) labels.push_back({sign, point});
    if (is_label || sign == '+') zone.push_back(point);
  }
  if (!grid.smothered().empty()) return std::unexpected(ExerciseFault::StoneWithoutLiberty);
  std::ranges::sort(labels, {}, &Label::letter);

  Position position(grid, kLearner, text.komi, text.rules);
  if (!text.last_move.empty()) {
    const auto last = parse_vertex(text.last_move, size);
    if (!last || !position.play({kTeacher, *last})) return std::unexpected(ExerciseFault::IllegalLastMove);
  }
  return Exercise{.position = std::move(position),
                  .drawn = {.top = top, .width = drawn.width, .height = drawn.height},
                  .marked = std::move(marked),
                  .labels = std::move(labels),
                  .zone = std::move(zone),
                  .number = text.number};
}

}  // namespace ponnuki
