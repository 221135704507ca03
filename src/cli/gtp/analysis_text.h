#pragma once

#include <string>

#include "net/evaluator.h"
#include "search/analysis.h"

namespace ponnuki::gtp {

enum class Dialect { LeelaZero, KataGo };

struct AnalysisFormat {
  Dialect dialect = Dialect::KataGo;
  int max_moves = kMaxArea + 1;
  bool ownership = false;
  bool root_info = false;
  bool no_result = false;
};

// One line of lz-analyze or kata-analyze.
std::string analysis_line(const Analysis& analysis, Size size, const AnalysisFormat& format);

// The reply to kata-raw-nn for one symmetry.
std::string raw_network_text(const Evaluation& evaluation, const Position& position, int symmetry);

}  // namespace ponnuki::gtp
