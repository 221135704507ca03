#include "cli/gtp/analysis_text.h"

#include <charconv>
#include <cmath>
#include <format>

#include "cli/notation.h"
#include "rules/vertex.h"

namespace ponnuki::gtp {
namespace {

// A number from -1 to 1, with six decimals. Integers format faster than floats, and a reply has hundreds.
void append_share(std::string& text, float share) {
  if (share < 0) text += '-';
  std::array<char, 16> digits{};
  std::to_chars(digits.data(), digits.data() + digits.size(),
                std::lround(std::abs(share) * 1e6F) + 10'000'000);
  text += {digits[1], '.'};
  text.append(&digits[2], 6);
}

long ten_thousandths(float share) {
  return std::lround(std::clamp(share, 0.0F, 1.0F) * 10000);
}

std::string candidate_figures(const Candidate& move, const AnalysisFormat& format) {
  // Utility runs from -1 to 1 where winning runs from 0 to 1.
  const float win_lcb = move.win - (move.utility - move.utility_lcb) / 2;
  if (format.dialect == Dialect::LeelaZero) {
    return std::format("winrate {} prior {} lcb {}", ten_thousandths(move.win), ten_thousandths(move.prior),
                       ten_thousandths(win_lcb));
  }
  return std::format(
      "utility {0:.6f} winrate {1:.6f} scoreMean {2:.3f} scoreStdev {3:.3f} scoreLead {2:.3f}{4} "
      "prior {5:.6f} lcb {6:.6f} utilityLcb {7:.6f}",
      move.utility, move.win, move.lead, move.score_stdev,
      format.no_result ? std::format(" noResultValue {:.6f}", move.no_result) : "", move.prior, win_lcb,
      move.utility_lcb);
}

}  // namespace

std::string analysis_line(const Analysis& analysis, Size size, const AnalysisFormat& format) {
  std::string line;
  for (int order = 0; order < std::min<int>(format.max_moves, std::ssize(analysis.candidates)); ++order) {
    const Candidate& move = analysis.candidates[order];
    const bool names_twin = move.symmetry_of && format.dialect == Dialect::KataGo;
    line += std::format("{}info move {} visits {} {}{} order {} pv {}", order == 0 ? "" : " ",
                        vertex_name(move.point, size), move.visits, candidate_figures(move, format),
                        names_twin ? " isSymmetryOf " + vertex_name(*move.symmetry_of, size) : "", order,
                        vertex_list(move.line, size));
  }
  if (format.root_info) {
    line += std::format(" rootInfo visits {0} winrate {1:.6f} scoreMean {2:.3f} scoreLead {2:.3f}",
                        analysis.visits, analysis.win, analysis.lead);
  }
  if (format.ownership) {
    line += " ownership";
    for (const float share : analysis.ownership) append_share(line += ' ', share);
  }
  return line;
}

std::string raw_network_text(const Evaluation& evaluation, const Position& position, int symmetry) {
  const Size size = position.size();
  const auto for_white = static_cast<float>(-sign_of(position.to_move()));
  const float white_win = for_white > 0 ? evaluation.win : 1 - evaluation.win;
  // Our chance of winning takes a game with no result for half a win.
  const auto without_void = [&](float win) { return std::max(0.0F, win - evaluation.no_result / 2); };
  std::string text = std::format(
      "symmetry {}\nwhiteWin {:.6f}\nwhiteLoss {:.6f}\nnoResult {:.6f}\nwhiteLead "
      "{:.3f}\nwhiteScoreSelfplay {:.3f}\n"
      "whiteScoreSelfplaySq {:.3f}\nvarTimeLeft -1.000\nshorttermWinlossError -1.000\nshorttermScoreError "
      "-1.000\npolicy",
      symmetry, without_void(white_win), without_void(1 - white_win), evaluation.no_result,
      for_white * evaluation.lead, for_white * evaluation.score_mean,
      std::pow(std::hypot(evaluation.score_mean, evaluation.score_stdev), 2));
  for (int offset = 0; offset < size.area(); ++offset) {
    text += offset % size.width == 0 ? '\n' : ' ';
    if (evaluation.policy[offset] < 0) {
      text += "NAN";
    } else {
      append_share(text, evaluation.policy[offset]);
    }
  }
  append_share(text += "\npolicyPass ", evaluation.policy[size.area()]);
  text += "\nwhiteOwnership";
  for (int offset = 0; offset < size.area(); ++offset) {
    append_share(text += offset % size.width == 0 ? '\n' : ' ', for_white * evaluation.ownership[offset]);
  }
  return text;
}

}  // namespace ponnuki::gtp
