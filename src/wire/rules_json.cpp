#include "wire/rules_json.h"

#include "rules/rule_names.h"

namespace ponnuki {
namespace {

constexpr auto kColourNames = std::to_array<std::string_view>({"black", "white"});
constexpr auto kEndingNames = std::to_array<std::string_view>({"markDead", "asItStands"});
constexpr auto kLifeNames = std::to_array<std::string_view>({"alive", "dead", "seki"});
constexpr auto kRefusalNames =
    std::to_array<std::string_view>({"offBoard", "occupied", "suicide", "repetition"});
constexpr auto kFinishNames = std::to_array<std::string_view>(
    {"count", "resignation", "time", "forfeit", "unstated", "capture", "noResult"});
constexpr int kPassOffset = -1;
constexpr std::size_t kMaxRulesNameBytes = 64;

Json group_json(const GroupVerdict& group, Size size) {
  return {{"colour", colour_json(group.colour)},
          {"stones", points_json(group.stones, size)},
          {"life", choice_json(group.life, kLifeNames)},
          {"unsettled", group.unsettled},
          {"proven", group.proven},
          {"eyes", array_json(group.eyes, [&](const auto& eye) { return points_json(eye, size); })},
          {"sharedLiberties", points_json(group.shared_liberties, size)}};
}

GroupVerdict read_group(const JsonReader& in, Size size) {
  GroupVerdict group{.colour = read_colour(in["colour"]),
                     .stones = read_points(in["stones"], size),
                     .life = in["life"].choice<Life>(kLifeNames),
                     .unsettled = in["unsettled"].flag(),
                     .proven = in["proven"].flag(),
                     .shared_liberties = read_points(in["sharedLiberties"], size)};
  for (const JsonReader& eye : in["eyes"].items(kMaxArea)) group.eyes.push_back(read_points(eye, size));
  return group;
}

}  // namespace

Json colour_json(Colour colour) {
  return choice_json(colour, kColourNames);
}

Colour read_colour(const JsonReader& in) {
  return in.choice<Colour>(kColourNames);
}

Json ending_json(Ending ending) {
  return choice_json(ending, kEndingNames);
}

Ending read_ending(const JsonReader& in) {
  return in.choice<Ending>(kEndingNames);
}

Json rules_json(const Rules& rules) {
  return rules_name(rules);
}

Rules read_rules(const JsonReader& in) {
  if (!in.is_present()) return {};
  const std::optional<Rules> rules = parse_rules(in.text(kMaxRulesNameBytes));
  if (!rules) in.reject();
  return rules.value_or(Rules{});
}

Json refusal_json(Refusal refusal) {
  return choice_json(refusal, kRefusalNames);
}

Json result_json(const Result& result) {
  return {{"finish", choice_json(result.finish, kFinishNames)},
          {"winner", optional_json(result.winner, colour_json)},
          {"margin", result.margin}};
}

Size read_size(const JsonReader& in) {
  return {in["width"].integer(kMinSide, kMaxSide), in["height"].integer(kMinSide, kMaxSide)};
}

Json point_json(Point point, Size size) {
  return point.is_pass() ? kPassOffset : size.offset(point);
}

Point read_point(const JsonReader& in, Size size) {
  const int offset = in.integer(kPassOffset, size.area() - 1);
  return offset == kPassOffset ? Point::pass() : size.point_at(offset);
}

Json points_json(std::span<const Point> points, Size size) {
  return array_json(points, [&](Point point) { return point_json(point, size); });
}

std::vector<Point> read_points(const JsonReader& in, Size size) {
  std::vector<Point> points;
  for (const JsonReader& item : in.items(kMaxArea)) {
    points.push_back(size.point_at(item.integer(0, size.area() - 1)));
  }
  return points;
}

Json move_json(Move move, Size size) {
  return {{"colour", colour_json(move.colour)}, {"point", point_json(move.point, size)}};
}

Move read_move(const JsonReader& in, Size size) {
  return {read_colour(in["colour"]), read_point(in["point"], size)};
}

Json grid_json(const Grid& grid) {
  std::string letters;
  for (const Point point : grid.points()) letters += "bw."[static_cast<int>(grid[point])];
  return letters;
}

Json position_json(const Position& position) {
  const Size size = position.size();
  Json json = {{"width", size.width},
               {"height", size.height},
               {"komi", position.komi()},
               {"black", points_json(position.setup().all(Cell::Black), size)},
               {"white", points_json(position.setup().all(Cell::White), size)},
               {"moves", array_json(position.moves(), [&](Move move) { return move_json(move, size); })},
               {"toMove", colour_json(position.to_move())}};
  if (position.rules() != Rules{}) json["rules"] = rules_json(position.rules());
  return json;
}

Position read_position(const JsonReader& in) {
  const Size size = read_size(in);
  Grid setup(size);
  for (const Point point : read_points(in["black"], size)) setup.set(point, Cell::Black);
  for (const Point point : read_points(in["white"], size)) setup.set(point, Cell::White);
  Position position(setup, Colour::Black, in["komi"].number(-kMaxKomi, kMaxKomi), read_rules(in["rules"]));
  for (const JsonReader& move : in["moves"].items(kMaxMoves)) {
    if (!position.force(read_move(move, size))) move.reject();
  }
  position.set_to_move(read_colour(in["toMove"]));
  return position;
}

Json verdict_json(const Verdict& verdict, Size size) {
  return {{"groups", array_json(verdict.groups, [&](const auto& group) { return group_json(group, size); })},
          {"openBorders", points_json(verdict.open_borders, size)}};
}

Verdict read_verdict(const JsonReader& in, Size size) {
  Verdict verdict{.open_borders = read_points(in["openBorders"], size)};
  for (const JsonReader& group : in["groups"].items(kMaxArea)) {
    verdict.groups.push_back(read_group(group, size));
  }
  return verdict;
}

}  // namespace ponnuki
