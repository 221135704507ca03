#include "sgf/markup.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "sgf/sgf_values.h"

namespace ponnuki {
namespace {

// Indexed by PointMark::Shape.
constexpr std::array kShapeProperties{"TR", "SQ", "CR", "MA"};
// In each list, SGF allows a point only one.
constexpr std::array kRivalShapes{"TR", "SQ", "CR", "MA", "SL"};
constexpr std::array kRivalTerritories{"TB", "TW"};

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

void toggle_listed_point(Record& record, NodeId node, std::string_view name, Point point,
                         std::span<const char* const> rivals) {
  if (remove_listed_point(record, node, name, point)) return;
  for (const char* rival : rivals) remove_listed_point(record, node, rival, point);
  std::vector<std::string> values = copied_values(record, node, name);
  // An empty value stands for an empty list, and may not stand beside a point.
  std::erase(values, "");
  values.push_back(sgf_point(point));
  record.tree().set_values(node, name, std::move(values));
}

// A node's DD replaces the one that it inherits, so it starts as a copy of that, and goes when they are alike
// again.
void toggle_dimmed(Record& record, NodeId node, Point point) {
  GameTree& tree = record.tree();
  tree.set_values(node, "DD", copied_values(record, inherited_from(tree, node, "DD"), "DD"));
  toggle_listed_point(record, node, "DD", point, {});
  const std::optional<NodeId> parent = tree.parent(node);
  const std::vector<Point> inherited = parent ? dimmed_points(record, *parent) : std::vector<Point>();
  const std::vector<Point> own = listed_points(record, node, "DD");
  if (std::ranges::is_permutation(own, inherited)) {
    tree.set_values(node, "DD", {});
  } else if (own.empty()) {
    tree.set_values(node, "DD", {""});
  }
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

NodeId inherited_from(const GameTree& tree, NodeId node, std::string_view name) {
  while (node != GameTree::kRoot && tree.values(node, name).empty()) node = *tree.parent(node);
  return node;
}

std::vector<Point> dimmed_points(const Record& record, NodeId node) {
  return listed_points(record, inherited_from(record.tree(), node, "DD"), "DD");
}

std::vector<Point> points_out_of_view(const Record& record, NodeId node) {
  std::vector<Point> seen = listed_points(record, inherited_from(record.tree(), node, "VW"), "VW");
  if (seen.empty()) return {};
  // Before FF[4], a view was given by two corners. Nobody means a view of two points.
  if (seen.size() == 2)
    seen = *parse_sgf_points(sgf_point(seen[0]) + ':' + sgf_point(seen[1]), record.size());
  PointMap<bool> is_seen;
  for (const Point point : seen) is_seen[point] = true;
  std::vector<Point> unseen;
  for (const Point point : record.size().points()) {
    if (!is_seen[point]) unseen.push_back(point);
  }
  return unseen;
}

void toggle_mark(Record& record, NodeId node, const PointMark& mark) {
  if (mark.shape == PointMark::Shape::Label) return toggle_label(record, node, mark);
  toggle_listed_point(record, node, kShapeProperties.at(static_cast<std::size_t>(mark.shape)), mark.point,
                      kRivalShapes);
}

void toggle_mark(Record& record, NodeId node, Point point, Shading shading) {
  switch (shading) {
    case Shading::Selected:
      return toggle_listed_point(record, node, "SL", point, kRivalShapes);
    case Shading::Dimmed:
      return toggle_dimmed(record, node, point);
    case Shading::BlackTerritory:
      return toggle_listed_point(record, node, "TB", point, kRivalTerritories);
    case Shading::WhiteTerritory:
      return toggle_listed_point(record, node, "TW", point, kRivalTerritories);
  }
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
