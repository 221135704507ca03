#include "open_explorer.h"

#include "record_view.h"
#include "rules/rank.h"
#include "sgf/reading_notes.h"
#include "sgf/times.h"
#include "wire/clock_json.h"
#include "wire/rules_json.h"

namespace ponnuki {

Explorer& explorer() {
  static Explorer open{Record(Position(Size::square(kMinSide)))};
  return open;
}

NodeId read_node(const JsonReader& in) {
  return in["node"].integer(0, static_cast<int>(explorer().record().tree().size()) - 1);
}

Json whole_record_view(const Explorer& source) {
  const Record& record = source.record();
  const Line line(record);
  Json nodes = Json::array({GameTree::kRoot});
  for (int number = 1; number <= line.move_count(); ++number) nodes.push_back(line.node_of_move(number));
  Json before = Json::array();
  for (int n = 0; n < line.move_count(); ++n) before.push_back(line.node_at(n));
  const PerColour<std::string> ranks = record.info().ranks;
  const auto rank_json = [](const std::string& text) {
    return optional_json(parse_rank(text), std::identity());
  };
  return {{"summary", summary_view(record)},
          {"bareGame", source.bare_game()},
          {"unversionedBareGame", source.unversioned_bare_game()},
          {"nodesAfter", nodes},
          {"nodesBefore", before},
          {"isGameFixed", source.main_line() == MainLine::Fixed},
          {"blackRank", ranks.black},
          {"whiteRank", ranks.white},
          {"ranks", {{"black", rank_json(ranks.black)}, {"white", rank_json(ranks.white)}}},
          {"gameComment", record.tree().text(GameTree::kRoot, "GC")},
          {"rules", rules_json(record.rules())},
          {"komi", record.komi()},
          {"clocks", clocks_json(stated_time_rules(record))},
          {"notes", array_json(reading_notes(record.tree()), note_code)},
          {"isKomiStated", record.stated_komi().has_value()},
          {"otherRules", record.unknown_rules()},
          {"unplayable", unplayable_view(line)}};
}

}  // namespace ponnuki
