#pragma once

#include <span>
#include <vector>

#include "rules/position.h"
#include "rules/result.h"
#include "rules/verdict.h"
#include "wire/json.h"

// The values of the rules as they are stored, and as they pass between the page and both modules.
// web/src/platform/engine/values.ts has the same shapes.
namespace ponnuki {

inline constexpr std::size_t kMaxMoves = 20'000;

Json colour_json(Colour colour);
Colour read_colour(const JsonReader& in);

Json ending_json(Ending ending);
Ending read_ending(const JsonReader& in);

// By name. Where the name is missing, the rules are the default.
Json rules_json(const Rules& rules);
Rules read_rules(const JsonReader& in);

Json refusal_json(Refusal refusal);

Json result_json(const Result& result);

// From the fields `width` and `height`.
Size read_size(const JsonReader& in);

// Size::offset, or -1 for the pass.
Json point_json(Point point, Size size);
Point read_point(const JsonReader& in, Size size);

// Never the pass.
Json points_json(std::span<const Point> points, Size size);
std::vector<Point> read_points(const JsonReader& in, Size size);

Json move_json(Move move, Size size);
Move read_move(const JsonReader& in, Size size);

// One letter a point, top row first: b, w or a dot.
Json grid_json(const Grid& grid);

// The moves may be any that Position::force plays.
Json position_json(const Position& position);
Position read_position(const JsonReader& in);

Json verdict_json(const Verdict& verdict, Size size);
Verdict read_verdict(const JsonReader& in, Size size);

}  // namespace ponnuki
