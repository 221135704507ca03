#include "sgf/markup.h"

#include <algorithm>
#include <array>
#include <utility>

#include "sgf/sgf_values.h"

namespace ponnuki {
namespace {

// Indexed by PointMark::Shape.
constexpr std::array kShapeProperties{"TR", "SQ", "CR", "MA"};

const char* line_property(bool is_arrow) {
  return is_arrow ? "AR" : "LN";
}

std::optional<Point> point_on_board(std::string_view value, Size size) {
  const std::optional<Point> point = parse_sgf_move(value, size);
  return point && !point->is_pass() ? point : std::nullopt;
}

// The two halves of "aa:text".
std::optional<std::pair<Point, std::string>> composed_value(const std::string& value, Size size) {
  const std::size_t colon = value.find(':');
  const std::optional<Point> point = point_on_board(std::string_view(value).substr(0, colon), size);
  if (colon == std::string::npos || !point) return std::nullopt;
  return std::pair(*point, value.substr(colon + 1));
}

std::optional<LineMark> line_in(const std::string& value, bool is_arrow, Size size) {
  const auto halves = composed_value(value, size);
  const std::optional<Point> to = halves ? point_on_board(halves->second, size) : std::nullopt;
  return to ? std::optional(LineMark{halves->first, *to, is_arrow}) : std::nullopt;
}

std::vector<std::string> copied_values(const Record& record, NodeId node, std::string_view name) {
  const auto values = record.tree().values(node, name);
  return {values.begin(), values.end()};
}

// Says whether the point was in the list. Only a rectangle that held it is written out.
bool remove_listed_point(Record& record, NodeId node, std::string_view name, Point point) {
  std::vector<std::string> kept;
  bool was_listed = false;
  for (const std::string& value : record.tree().values(node, name)) {
    std::vector<Point> points = parse_sgf_points(value, record.size()).value_or(std::vector<Point>());
    if (std::erase(points, point) == 0) {
      kept.push_back(value);
    } else {
      was_listed = true;
      std::ranges::move(sgf_points(points), std::back_inserter(kept));
    }
  }
  record.tree().set_values(node, name, std::move(kept));
  return was_listed;
}

std::string free_label(const std::vector<PointMark>& marks) {
  constexpr int kLetters = 26;
  for (int n = 0;; ++n) {
    std::string label =
        n < kLetters ? std::string(1, static_cast<char>('A' + n)) : std::to_string(n + 1 - kLetters);
    if (!std::ranges::contains(marks, label, &PointMark::label)) return label;
  }
}

// A colon in a composed value must be escaped too.
std::string label_value(Point point, const std::string& label) {
  std::string value = sgf_point(point) + ':';
  for (const char letter : escape_sgf_text(label)) value += letter == ':' ? "\\:" : std::string(1, letter);
  return value;
}

void toggle_label(Record& record, NodeId node, const PointMark& mark) {
  std::vector<std::string> values = copied_values(record, node, "LB");
  bool is_there = false;
  std::erase_if(values, [&](const std::string& value) {
    const auto halves = composed_value(value, record.size());
    if (!halves || halves->first != mark.point) return false;
    is_there = is_there || mark.label.empty() || unescape_sgf_text(halves->second) == mark.label;
    return true;
  });
  if (!is_there)
    values.push_back(
        label_value(mark.point, mark.label.empty() ? free_label(point_marks(record, node)) : mark.label));
  record.tree().set_values(node, "LB", std::move(values));
}

}  // namespace

std::vector<Point> listed_points(const Record& record, NodeId node, std::string_view name) {
  std::vector<Point> points;
  PointMap<bool> is_listed;
  for (const std::string& value : record.tree().values(node, name)) {
    for (const Point point : parse_sgf_points(value, record.size()).value_or(std::vector<Point>())) {
      if (!std::exchange(is_listed[point], true)) points.push_back(point);
    }
  }
  return points;
}

std::vector<PointMark> point_marks(const Record& record, NodeId node) {
  std::vector<PointMark> marks;
  for (std::size_t shape = 0; shape < kShapeProperties.size(); ++shape) {
    for (const Point point : listed_points(record, node, kShapeProperties.at(shape)))
      marks.push_back({.point = point, .shape = static_cast<PointMark::Shape>(shape)});
  }
  PointMap<bool> is_labelled;
  for (const std::string& value : record.tree().values(node, "LB")) {
    const auto halves = composed_value(value, record.size());
    if (halves && !std::exchange(is_labelled[halves->first], true))
      marks.push_back({halves->first, PointMark::Shape::Label, unescape_sgf_text(halves->second)});
  }
  return marks;
}

std::vector<LineMark> line_marks(const Record& record, NodeId node) {
  std::vector<LineMark> lines;
  for (const bool is_arrow : {false, true}) {
    for (const std::string& value : record.tree().values(node, line_property(is_arrow))) {
      // More than one for each point would only black the board out.
      if (std::ssize(lines) == kMaxArea) break;
      if (const auto line = line_in(value, is_arrow, record.size())) lines.push_back(*line);
    }
  }
  return lines;
}

std::vector<Point> dimmed_points(const Record& record, NodeId node) {
  const GameTree& tree = record.tree();
  while (node != GameTree::kRoot && tree.values(node, "DD").empty()) node = *tree.parent(node);
  return listed_points(record, node, "DD");
}

void toggle_mark(Record& record, NodeId node, const PointMark& mark) {
  if (mark.shape == PointMark::Shape::Label) return toggle_label(record, node, mark);
  const std::string_view name = kShapeProperties.at(static_cast<std::size_t>(mark.shape));
  if (remove_listed_point(record, node, name, mark.point)) return;
  for (const char* other : kShapeProperties) remove_listed_point(record, node, other, mark.point);
  std::vector<std::string> values = copied_values(record, node, name);
  values.push_back(sgf_point(mark.point));
  record.tree().set_values(node, name, std::move(values));
}

void toggle_mark(Record& record, NodeId node, LineMark line) {
  const char* name = line_property(line.is_arrow);
  const LineMark reversed{line.to, line.from, line.is_arrow};
  std::vector<std::string> values = copied_values(record, node, name);
  const auto removed = std::erase_if(values, [&](const std::string& value) {
    const std::optional<LineMark> old = line_in(value, line.is_arrow, record.size());
    return old == line || (!line.is_arrow && old == reversed);
  });
  // SGF forbids a line of no length.
  if (removed == 0 && line.from != line.to) values.push_back(sgf_point(line.from) + ':' + sgf_point(line.to));
  record.tree().set_values(node, name, std::move(values));
}

}  // namespace ponnuki
