#pragma once

#include <optional>
#include <vector>

#include "cli/gtp/analysis_text.h"
#include "cli/gtp/arguments.h"

namespace ponnuki::gtp {

// The arguments that lz-analyze, kata-analyze and their genmove forms share.
struct AnalysisRequest {
  // With the colour that was asked for to move.
  Position position;
  AnalysisFormat format;
  std::optional<double> report_seconds;
  // The moves that avoid and allow have left, the pass among them. Empty when they took none away.
  std::vector<Point> only_moves;

  // Writes one line of analysis, at once.
  void report(const Analysis& analysis, std::ostream& out) const;
};

AnalysisRequest read_analysis_request(Arguments& arguments, const Position& position, Dialect dialect);

}  // namespace ponnuki::gtp
