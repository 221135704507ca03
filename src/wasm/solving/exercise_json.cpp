#include "solving/exercise_json.h"

#include "solving/fight_json.h"
#include "wire/rules_json.h"

namespace ponnuki {
namespace {

// The largest board, with blanks between its signs and room to indent.
constexpr std::size_t kMostDiagramBytes = 4 * kMaxArea;
constexpr std::size_t kMostVertexBytes = 3;

constexpr auto kGoalCodes = std::to_array<std::string_view>(
    {"anywhere", "have-liberties", "take", "atari", "rescue", "join", "split", "most-liberties", "line",
     "empty-corner", "extend", "capture", "escape", "kill", "live", "connect", "cut", "points"});
constexpr auto kSoughtCodes = std::to_array<std::string_view>(
    {"liberties", "chain", "in-atari", "dead", "forbidden", "eyes", "false-eyes", "territory", "neutral"});
constexpr auto kQuestionCodes = std::to_array<std::string_view>(
    {"liberties", "chains", "stones", "eyes", "territory", "black-score", "white-score", "winner", "in-atari",
     "allowed", "self-atari", "can-capture", "can-escape", "connected", "finished", "status"});
constexpr auto kWordCodes = std::to_array<std::string_view>(
    {"yes", "no", "black", "white", "draw", "alive", "dead", "unsettled", "seki"});
constexpr auto kFaultCodes = std::to_array<std::string_view>(
    {"unevenRows", "unknownSign", "badSize", "stoneWithoutLiberty", "illegalLastMove", "needsMarkedBlack",
     "needsMarkedWhite", "needsMarks", "needsLabel", "needsZone", "nothingToFind", "unproven",
     "nothingAtStake", "marksAreNotTheDead"});
constexpr auto kProgressCodes = std::to_array<std::string_view>({"open", "done", "wrong", "losing"});
constexpr auto kObservationCodes = std::to_array<std::string_view>(
    {"none",        "hasLiberties",  "libertiesLeft", "gotAway",      "stonesLost",  "stillCaught",
     "cutApart",    "joinedUp",      "onLine",        "tooLow",       "tooHigh",     "notInCorner",
     "cornerTaken", "tooClose",      "tooFar",        "touchesStone", "losesPoints", "gainsNothing",
     "fightLost",   "onlyKo",        "onlySeki",      "foundAlready", "isStone",     "isEmpty",
     "otherColour", "onlyDiagonal",  "notNextTo",     "otherChain",   "notInAtari",  "hasRoom",
     "captures",    "notSurrounded", "falseEye",      "realEye",      "notDead",     "blacksPoint",
     "whitesPoint", "nobodysPoint"});

}  // namespace

Task read_task(const JsonReader& board) {
  if (board["find"].is_present()) return board["find"].choice<Sought>(kSoughtCodes);
  if (board["ask"].is_present()) return board["ask"].choice<Question>(kQuestionCodes);
  return board["play"].choice<Goal>(kGoalCodes);
}

ExerciseText read_exercise_text(const JsonReader& board) {
  ExerciseText text{.diagram = board["diagram"].text(kMostDiagramBytes), .rules = read_rules(board["rules"])};
  if (board["size"].is_present()) text.side = board["size"].integer(kMinSide, kMaxSide);
  if (board["last"].is_present()) text.last_move = board["last"].text(kMostVertexBytes);
  if (board["komi"].is_present()) text.komi = board["komi"].number(-kMaxKomi, kMaxKomi);
  if (board["number"].is_present()) text.number = board["number"].integer(0, kMaxArea);
  return text;
}

Json fault_json(ExerciseFault fault) {
  return {{"fault", choice_json(fault, kFaultCodes)}};
}

Json option_json(const Option& option) {
  return option.word ? choice_json(*option.word, kWordCodes) : Json(option.halves / 2.0);
}

Json feedback_json(const Feedback& feedback, const Exercise& exercise) {
  const Size size = feedback.position.size();
  const Crop crop = exercise.crop_for(feedback.position);
  return {{"progress", choice_json(feedback.progress, kProgressCodes)},
          {"position", position_json(feedback.position)},
          {"crop", {{"left", crop.left}, {"top", crop.top}, {"width", crop.width}, {"height", crop.height}}},
          {"observation", choice_json(feedback.observation, kObservationCodes)},
          {"number", feedback.number},
          {"refusal", optional_json(feedback.refusal, refusal_json)},
          {"reason", optional_json(feedback.reason, reason_json)},
          {"found", points_json(feedback.found, size)},
          {"liberties", points_json(feedback.liberties, size)},
          {"eyes", points_json(feedback.eyes, size)},
          {"falseEyes", points_json(feedback.false_eyes, size)},
          {"owners", optional_json(feedback.owners, grid_json)}};
}

}  // namespace ponnuki
