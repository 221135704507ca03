// Whatever the bytes, reading and replaying are safe, and what opens is written back unchanged.

#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>
#include <tuple>

#include "sgf/explorer.h"
#include "sgf/file_formats.h"
#include "sgf/merge.h"
#include "sgf/problem_file.h"
#include "sgf/reader.h"
#include "sgf/tree_layout.h"
#include "sgf/writer.h"

namespace ponnuki {
namespace {

// As the page does with the variations that it keeps for a game, which may be anything.
void explore(const Record& record) {
  Position game = Line(record).position_at(0);
  for (const Point point : {Point::at(0, 0), Point::at(1, 1)})
    std::ignore = game.play({game.to_move(), point});
  Explorer explorer(record);
  explorer.follow(game, {});
  if (Line(explorer.record()).position().grid() != game.grid()) std::abort();
  if (const auto tried = explorer.play(explorer.line_through(GameTree::kRoot).back(), Point::pass())) {
    const std::string before = write_sgf(explorer.record().tree());
    std::ignore = explorer.remove_variation(*tried);
    if (write_sgf(explorer.record().tree()) != before) explorer.undo();
    if (write_sgf(explorer.record().tree()) != before) std::abort();
    std::ignore = explorer.set_stone(*tried, Point::at(1, 0), Cell::White);
    std::ignore = explorer.promote_variation(*tried);
  }
  std::ignore = explorer.bare_game();
}

void exercise(std::string_view bytes) {
  std::ignore = stated_encoding(bytes);
  const auto games = has_certain_moves(bytes) ? read_undecoded_games(bytes) : read_file_games(bytes);
  if (!games) return;
  const auto record = Record::open(games->front());
  if (!record) return;
  std::ignore = record->info();
  std::ignore = Line(*record, static_cast<NodeId>(record->tree().size() - 1)).position();
  explore(*record);
  std::ignore = tree_rows(record->tree());
  Record marked = *record;
  toggle_mark(marked, GameTree::kRoot, PointMark{.point = Point::at(0, 0)});
  toggle_mark(marked, GameTree::kRoot, PointMark{.point = Point::at(0, 0), .shape = PointMark::Shape::Label});
  std::ignore = line_marks(marked, GameTree::kRoot);
  std::ignore = problem_likeness(*record);
  std::ignore = answers_in(*record, Colour::Black);

  const std::string written = write_sgf(record->tree());
  const auto again = read_sgf(written);
  if (!again || write_sgf(again->front()) != written) std::abort();
  if (write_sgf(merge_records(*record, *record).value().tree()) != written) std::abort();
}

}  // namespace
}  // namespace ponnuki

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string bytes(data, data + size);
  ponnuki::exercise(bytes);
  // Lets a short run get past the opening brackets.
  ponnuki::exercise("(;SZ[3]" + bytes + ")");
  // And into the header and the moves of each server's format.
  ponnuki::exercise("\\HS\n" + bytes + "\n\\GS\n" + bytes + "\n\\GE");
  ponnuki::exercise("\n9\nW\nB\n\n0\n0\n" + bytes + "\nPMABBCCCC\n" + bytes);
  ponnuki::exercise("[Header]\nVer=UGF3\n" + bytes + "\n[Data]\n");
  ponnuki::exercise("[Header]\nVer=UGF3\nSize=3\n[Data]\n" + bytes);
  return 0;
}
