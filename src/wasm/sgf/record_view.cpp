#include "record_view.h"

#include "wire/rules_json.h"

namespace ponnuki {
namespace {

constexpr auto kSgfErrorNames = std::to_array<std::string_view>(
    {"noGame", "cutShort", "unexpected", "strayMove", "tooLarge", "tooManyNodes", "tooManyValues",
     "tooManyGames", "tooDeep", "notGo", "badSize", "badLine"});
constexpr auto kUnplayableNames =
    std::to_array<std::string_view>({"occupied", "noSuchPoint", "badSetupPoint"});

std::size_t limit_passed(SgfError::Kind kind) {
  switch (kind) {
    case SgfError::Kind::TooLarge:
      return kMaxSgfBytes;
    case SgfError::Kind::TooManyNodes:
      return kMaxSgfNodes;
    case SgfError::Kind::TooManyValues:
      return kMaxSgfValues;
    case SgfError::Kind::TooManyGames:
      return kMaxSgfGames;
    case SgfError::Kind::TooDeep:
      return kMaxSgfDepth;
    default:
      return 0;
  }
}

}  // namespace

Json sgf_error_view(const SgfError& error) {
  return {{"kind", choice_json(error.kind, kSgfErrorNames)},
          {"line", error.line},
          {"found", error.found},
          {"limit", limit_passed(error.kind)}};
}

Json unplayable_view(const Line& line) {
  const auto& fault = line.unplayable();
  if (!fault) return {};
  return {{"kind", choice_json(fault->kind, kUnplayableNames)},
          {"moveNumber", fault->move_number},
          {"found", fault->found}};
}

Json summary_view(const Record& record) {
  const GameInfo info = record.info();
  const Line line(record);
  return {{"black", info.names.black},
          {"white", info.names.white},
          {"title", info.title},
          {"date", info.date},
          {"result", info.result},
          {"width", record.size().width},
          {"height", record.size().height},
          {"moves", line.move_count()},
          {"stones", grid_json(line.position().grid())}};
}

}  // namespace ponnuki
