#include "miner/contact_sheet.h"

#include <format>

#include "miner/shapes.h"
#include "problems/crop.h"

namespace ponnuki::miner {
namespace {

constexpr int kSheetColumns = 8;
constexpr int kCellPixels = 200;
constexpr int kCaptionPixels = 20;

// In units of one line, with the board's first point at the origin.
std::string diagram(const CatalogueEntry& entry) {
  const Grid& grid = entry.problem.grid;
  std::string svg;
  for (int line = 0; line < grid.size().width; ++line) {
    svg += std::format(R"(<path d="M{0} 0V{1}M0 {0}H{1}" stroke-width="{2}"/>)", line, grid.size().width - 1,
                       line % (grid.size().width - 1) == 0 ? 0.1 : 0.03);
  }
  for (const Point stone : stones_on(grid)) {
    svg += std::format(R"(<circle cx="{}" cy="{}" r=".47" stroke-width=".05" fill="{}"/>)", stone.x(),
                       stone.y(), grid[stone] == Cell::Black ? "black" : "white");
  }
  const auto mark = [&](Point point, std::string_view path, std::string_view colour) {
    svg += std::format(R"(<path d="M{} {}{}" stroke="{}" stroke-width=".12" fill="none"/>)", point.x(),
                       point.y(), path, colour);
  };
  for (const Point stone : entry.problem.target) mark(stone, "m0-.18l.17.3h-.34z", "grey");
  for (const Point answer : entry.answers) mark(answer, "m-.2 0a.2.2 0 1 0 0-.01", "green");
  mark(entry.tempting, "m-.2-.2l.4.4m0-.4l-.4.4", "red");
  return svg;
}

}  // namespace

std::string contact_sheet(std::span<const CatalogueEntry> entries) {
  constexpr int kRowPixels = kCellPixels + kCaptionPixels;
  std::string svg = std::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" font-family="sans-serif" font-size="13">)"
      R"(<rect width="100%" height="100%" fill="white"/>)",
      kSheetColumns * kCellPixels, (std::ssize(entries) + kSheetColumns - 1) / kSheetColumns * kRowPixels);
  for (int i = 0; i < std::ssize(entries); ++i) {
    const CatalogueEntry& entry = entries[i];
    const Grid& grid = entry.problem.grid;
    const Crop crop = crop_round(joined(stones_on(grid), entry.answers), grid.size());
    const int x = i % kSheetColumns * kCellPixels + 10;
    const int y = i / kSheetColumns * kRowPixels + kCaptionPixels;
    svg += std::format(R"(<text x="{0}" y="{1}">{2}</text><svg x="{0}" y="{3}" width="{4}" height="{4}" )"
                       R"(viewBox="{5} {6} {7} {8}" stroke="black">{9}</svg>)",
                       x, y - 4, index_line(entry), y, kCellPixels - 20, crop.left - 0.6, crop.top - 0.6,
                       crop.width + 0.2, crop.height + 0.2, diagram(entry));
  }
  return svg + "</svg>\n";
}

}  // namespace ponnuki::miner
