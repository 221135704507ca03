#include "problems/catalogue.h"

#include <charconv>

#include "rules/random.h"
#include "sgf/sgf_values.h"

namespace ponnuki {
namespace {

enum Field : std::uint8_t {
  IdField,
  ThemeField,
  RatingField,
  SizeField,
  PictureField,
  StakeField,
  TargetField,
  OutsideField,
  ExitsField,
  LibertiesField,
  AnswersField,
  TemptingField,
  FieldCount
};

constexpr auto kStakeNames = std::to_array<std::string_view>({"life", "capture", "connection", "points"});
constexpr std::string_view kNothing = "-";
// Both are indexed by Cell. Empty points outside the zone are counted instead.
constexpr std::string_view kSignsInZone = "XO.";
constexpr std::string_view kSignsOutside = "xo";

std::vector<std::string_view> split_at(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (std::size_t start = text.find_first_not_of(separators); start != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(separators, start);
    pieces.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(separators, end);
  }
  return pieces;
}

// Git may check the files out with either kind of line break.
std::vector<std::string_view> lines_of(std::string_view text) {
  return split_at(text, "\r\n");
}

// Takes the digits off the front of `text`.
std::optional<int> take_number(std::string_view& text) {
  const std::string digits(text.substr(0, text.find_first_not_of("0123456789")));
  int number = 0;
  if (std::from_chars(digits.data(), digits.data() + digits.size(), number).ec != std::errc())
    return std::nullopt;
  text.remove_prefix(digits.size());
  return number;
}

bool read_number(std::string_view text, int& number) {
  const std::optional<int> found = take_number(text);
  number = found.value_or(0);
  return found && text.empty();
}

bool read_point_list(std::string_view text, Size size, std::vector<Point>& points) {
  if (text == kNothing) return true;
  for (std::size_t i = 0; i < text.size(); i += 2) {
    const std::optional<Point> point = parse_sgf_move(text.substr(i, 2), size);
    if (!point || point->is_pass()) return false;
    points.push_back(*point);
  }
  return true;
}

std::string point_list_text(const std::vector<Point>& points) {
  std::string text;
  for (const Point point : points) text += sgf_point(point);
  return text.empty() ? std::string(kNothing) : text;
}

bool read_picture_row(std::string_view row, int y, Problem& problem) {
  for (int x = 0; !row.empty();) {
    if (const std::optional<int> gap = take_number(row)) {
      x += std::min(*gap, kMaxSide);
      continue;
    }
    const bool is_in_zone = kSignsInZone.contains(row.front());
    const std::size_t cell = (is_in_zone ? kSignsInZone : kSignsOutside).find(row.front());
    if (cell == std::string_view::npos || !problem.grid.size().contains(x, y)) return false;
    const Point point = Point::at(x++, y);
    problem.grid.set(point, static_cast<Cell>(cell));
    if (is_in_zone) problem.zone.push_back(point);
    row.remove_prefix(1);
  }
  return true;
}

bool read_picture(std::string_view picture, Problem& problem) {
  for (int y = 0;; ++y) {
    const std::size_t end = picture.find('/');
    if (!read_picture_row(picture.substr(0, end), y, problem)) return false;
    if (end == std::string_view::npos) return true;
    picture.remove_prefix(end + 1);
  }
}

std::string picture_text(const Problem& problem) {
  std::string text;
  int gap = 0;
  for (const Point point : problem.grid.points()) {
    if (point.x() == 0 && point.y() > 0) {
      text += '/';
      gap = 0;
    }
    const bool is_in_zone = std::ranges::contains(problem.zone, point);
    if (!is_in_zone && problem.grid[point] == Cell::Empty) {
      ++gap;
      continue;
    }
    if (gap > 0) text += std::to_string(std::exchange(gap, 0));
    text += (is_in_zone ? kSignsInZone : kSignsOutside)[static_cast<std::size_t>(problem.grid[point])];
  }
  return text.substr(0, text.find_last_not_of('/') + 1);
}

bool are_playable(const std::vector<Point>& moves, const Problem& problem) {
  return !moves.empty() &&
         std::ranges::all_of(moves, [&](Point move) { return problem.grid[move] == Cell::Empty; });
}

}  // namespace

std::expected<CatalogueEntry, std::string> read_entry(std::string_view line) {
  const auto bad = [](const char* what) { return std::unexpected(std::string("bad ") + what); };
  const std::vector<std::string_view> fields = split_at(line, " ");
  if (fields.size() != FieldCount) return bad("number of fields");
  const std::optional<Theme> theme = theme_named(fields[ThemeField]);
  if (!theme) return bad("theme");
  const std::optional<Size> size = parse_sgf_size(fields[SizeField]);
  if (!size || !size->is_valid()) return bad("size");

  CatalogueEntry entry{.id = std::string(fields[IdField]), .theme = *theme, .problem = {.grid = Grid(*size)}};
  Problem& problem = entry.problem;
  if (!read_number(fields[RatingField], entry.rating)) return bad("rating");
  if (!read_picture(fields[PictureField], problem)) return bad("picture");
  if (!std::ranges::contains(kStakeNames, fields[StakeField])) return bad("stake");
  problem.stake =
      static_cast<Stake>(std::ranges::find(kStakeNames, fields[StakeField]) - kStakeNames.begin());
  if (!read_point_list(fields[TargetField], *size, problem.target) ||
      !is_target(problem.grid, problem.target))
    return bad("target");
  if (fields[OutsideField] == "x" || fields[OutsideField] == "o") {
    problem.outside_owner = fields[OutsideField] == "x" ? Colour::Black : Colour::White;
  } else if (fields[OutsideField] != kNothing) {
    return bad("outside");
  }
  if (!read_point_list(fields[ExitsField], *size, problem.exits)) return bad("exits");
  if (!read_number(fields[LibertiesField], problem.escape_liberties)) return bad("liberties");
  if (!read_point_list(fields[AnswersField], *size, entry.answers) || !are_playable(entry.answers, problem))
    return bad("answers");
  std::vector<Point> tempting;
  if (!read_point_list(fields[TemptingField], *size, tempting) || tempting.size() != 1 ||
      !are_playable(tempting, problem)) {
    return bad("tempting move");
  }
  entry.tempting = tempting.front();
  if (!is_valid(problem)) return bad("zone");
  return entry;
}

std::string write_entry(const CatalogueEntry& entry) {
  const Problem& problem = entry.problem;
  std::string outside(kNothing);
  if (problem.outside_owner) outside = kSignsOutside[static_cast<std::size_t>(*problem.outside_owner)];
  std::string line = index_line(entry);
  for (const std::string& field :
       {sgf_size(problem.grid.size()), picture_text(problem),
        std::string(kStakeNames.at(static_cast<std::size_t>(problem.stake))), point_list_text(problem.target),
        outside, point_list_text(problem.exits), std::to_string(problem.escape_liberties),
        point_list_text(entry.answers), sgf_point(entry.tempting)}) {
    line += ' ' + field;
  }
  return line;
}

std::expected<std::vector<CatalogueEntry>, std::string> read_entries(std::string_view text) {
  std::vector<CatalogueEntry> entries;
  for (const std::string_view line : lines_of(text)) {
    auto entry = read_entry(line);
    if (!entry)
      return std::unexpected("problem " + std::to_string(entries.size() + 1) + ": " + entry.error());
    entries.push_back(std::move(*entry));
  }
  return entries;
}

std::expected<CatalogueEntry, std::string> find_entry(std::string_view text, std::string_view id) {
  for (const std::string_view line : lines_of(text)) {
    if (line.substr(0, line.find(' ')) == id) return read_entry(line);
  }
  return std::unexpected("no such problem");
}

std::vector<CatalogueEntry> sample_of(std::vector<CatalogueEntry> entries, int count, std::uint64_t seed) {
  Random random(seed);
  std::vector<CatalogueEntry> sample;
  while (!entries.empty() && std::ssize(sample) < count) {
    std::swap(entries[random.below(static_cast<int>(entries.size()))], entries.back());
    sample.push_back(std::move(entries.back()));
    entries.pop_back();
  }
  return sample;
}

std::string index_line(const CatalogueEntry& entry) {
  return entry.id + ' ' + std::string(theme_name(entry.theme)) + ' ' + std::to_string(entry.rating);
}

}  // namespace ponnuki
