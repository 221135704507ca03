#include <cmath>
#include <format>
#include <utility>

#include "cli/notation.h"
#include "cli/review/findings.h"
#include "coach/named_stones.h"
#include "rules/rule_names.h"
#include "rules/vertex.h"

namespace ponnuki {
namespace {

// "the stone at D4", "the 3 stones at D4", "the 9 stones at D4, F5 and G7"
std::string stones_phrase(const std::vector<Point>& stones, Size size) {
  const std::vector<Point> chains = one_stone_per_chain(stones);
  std::string where;
  for (const Point& stone : chains) {
    if (!where.empty()) where += &stone == &chains.back() ? " and " : ", ";
    where += vertex_name(stone, size);
  }
  return stones.size() == 1 ? "the stone at " + where
                            : std::format("the {} stones at {}", stones.size(), where);
}

std::string cause_sentence(const MoveAnalysis& moment, Size size) {
  const Finding& finding = moment.finding;
  const char* mover = side_name(moment.played.colour);
  const char* other = side_name(opponent(moment.played.colour));
  const std::string stones = finding.stones.empty() ? "" : stones_phrase(finding.stones, size);
  const std::string point = finding.points.empty() ? "" : vertex_name(finding.points.front(), size);
  switch (finding.cause) {
    case Cause::Unknown:
      return "";
    case Cause::LeftInAtari:
      return std::format("{} left {} in atari: {} can capture at {}. ", mover, stones, other, point);
    case Cause::MissedCapture:
      return std::format("{} could have captured {} {} {}. ", mover, stones,
                         finding.line.size() == 1 ? "by playing" : "in a few moves, starting at",
                         vertex_name(finding.line.front().point, size));
    case Cause::SelfAtari:
      return std::format("{} put {} in atari: {} can capture at {}. ", mover, stones, other, point);
    case Cause::RanInLadder:
      return std::format("{} ran, but it is a ladder: {} can give atari at every step and capture {}. ",
                         mover, other, stones);
    case Cause::ChasedInBrokenLadder:
      return std::format("{} chased {} in a ladder that does not work: {} gets out. ", mover, stones, other);
    case Cause::FilledOwnEye:
      return finding.line.empty()
                 ? std::format("{} filled its own eye, which wastes a move. ", mover)
                 : std::format("{} filled its own eye, and now {} can capture {}. ", mover, other, stones);
    case Cause::GroupDied:
      return std::format("{} could have saved {}, which {} can now capture. ", mover, stones, other);
    case Cause::AllowedCut:
      return std::format("{} can now cut {}'s stones apart at {}. ", other, mover, point);
    case Cause::PassedWithOpenBorder:
      return std::format("{} passed with the border still open at {}, where {} can come in. ", mover, point,
                         other);
    case Cause::PassedTooSoon:
      return std::format("{} passed while there were still points to take. ", mover);
    case Cause::PlayedSmall:
      return std::format("{} played a small move while a big point was open. ", mover);
  }
  std::unreachable();
}

std::string player_name(const GameInfo& info, Colour colour) {
  return info.names[colour].empty() ? side_name(colour)
                                    : std::format("{} ({})", side_name(colour), info.names[colour]);
}

std::string ending_sentence(const Line& line, float black_lead) {
  // A finished game's last lead is a count and not an estimate.
  const char* about = line.position().trailing_passes() >= 2 ? "" : "about ";
  if (std::abs(black_lead) < 0.5F) return std::format("At the end the game is {}even.\n", about);
  return std::format("At the end {} leads by {}{:.1f}.\n", black_lead > 0 ? "Black" : "White", about,
                     std::abs(black_lead));
}

std::string line_text(const std::vector<Move>& moves, Size size) {
  std::string text;
  for (const Move move : moves) text += (text.empty() ? "" : ", ") + move_text(move, size);
  return text;
}

}  // namespace

std::string explain_moment(const MoveAnalysis& moment, Size size) {
  return std::format("{}This lost about {} points; {} was better.", cause_sentence(moment, size),
                     std::lround(moment.points_lost),
                     moment.best.is_pass() ? "passing" : vertex_name(moment.best, size));
}

std::string findings_as_text(const Findings& findings, const Line& line) {
  const Size size = line.size();
  const GameInfo& info = findings.info;
  std::string text =
      std::format("{} against {}\n{}x{}, komi {}, {} move{}{}\n", player_name(info, Colour::Black),
                  player_name(info, Colour::White), size.width, size.height, findings.komi, line.move_count(),
                  line.move_count() == 1 ? "" : "s", info.result.empty() ? "" : ", result " + info.result);
  text +=
      std::format("Counted by {} (rules: {}).\n",
                  findings.rules.scoring == Scoring::Area ? "area" : "territory", rules_name(findings.rules));
  text += ending_sentence(line, findings.black_leads.back());
  for (const std::string& note : findings.notes) text += note + "\n";

  for (const Colour colour : {Colour::Black, Colour::White}) {
    std::string moments;
    for (const MoveAnalysis& moment : findings.moments) {
      if (moment.played.colour != colour) continue;
      moments += std::format("  Move {}, {}. {}\n", moment.move_number,
                             vertex_name(moment.played.point, size), explain_moment(moment, size));
      if (!moment.finding.stones.empty() && moment.finding.line.size() > 2)
        moments += std::format("    Play it out: {}\n", line_text(moment.finding.line, size));
    }
    text += std::format("\n{}\n{}", player_name(info, colour),
                        moments.empty() ? "  No costly move was found.\n" : moments);
  }
  return text;
}

}  // namespace ponnuki
