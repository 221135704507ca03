#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sgf/record.h"

// What SGF draws on a position. Values that name no point of the board are passed over, and kept.
namespace ponnuki {

struct PointMark {
  enum class Shape : std::uint8_t { Triangle, Square, Circle, Cross, Label };

  Point point;
  Shape shape = Shape::Triangle;
  std::string label;
};

// Indexed by PointMark::Shape: what the page calls them.
inline constexpr auto kShapeCodes =
    std::to_array<std::string_view>({"triangle", "square", "ring", "cross", "label"});

struct LineMark {
  Point from;
  Point to;
  bool is_arrow = false;

  bool operator==(const LineMark&) const = default;
};

// SL, DD, TB and TW.
enum class Shading : std::uint8_t { Selected, Dimmed, BlackTerritory, WhiteTerritory };

// Indexed by Shading: what the page calls them.
inline constexpr auto kShadingCodes =
    std::to_array<std::string_view>({"selected", "dimmed", "blackTerritory", "whiteTerritory"});

// TR, SQ, CR, MA and LB, in that order.
std::vector<PointMark> point_marks(const Record& record, NodeId node);
// LN and AR.
std::vector<LineMark> line_marks(const Record& record, NodeId node);
// The points of a property that lists them, such as SL or TB, once each.
std::vector<Point> listed_points(const Record& record, NodeId node, std::string_view name);
// DD, which holds for every later node until one replaces it.
std::vector<Point> dimmed_points(const Record& record, NodeId node);
// The points that VW, which holds in the same way, leaves out. An empty VW shows the whole board.
std::vector<Point> points_out_of_view(const Record& record, NodeId node);
// The node whose DD or VW holds at `node`: the root if there is none.
NodeId inherited_from(const GameTree& tree, NodeId node, std::string_view name);

// Each takes the mark away if it is there, and else draws it. A point has at most one shape, and one label.
// A label with no text gets the first letter that is free, or else the first number.
void toggle_mark(Record& record, NodeId node, const PointMark& mark);
void toggle_mark(Record& record, NodeId node, LineMark line);
// Being selected counts as a point's shape, and a point is one side's territory at most.
void toggle_mark(Record& record, NodeId node, Point point, Shading shading);

}  // namespace ponnuki
