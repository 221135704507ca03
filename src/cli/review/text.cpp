#include <cmath>
#include <format>

#include "cli/notation.h"
#include "cli/review/findings.h"
#include "rules/rule_names.h"
#include "rules/vertex.h"

namespace ponnuki {
namespace {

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
    for (const MoveAnalysis& good : findings.good_moves) {
      if (good.played.colour == colour)
        text += std::format("  Move {}. {}\n", good.move_number, explain_good_move(good, size));
    }
  }
  return text;
}

}  // namespace ponnuki
