#pragma once

#include <string>
#include <vector>

#include "coach/move_analysis.h"
#include "sgf/line.h"

namespace ponnuki {

// A finished review, and the three forms in which it is given.
struct Findings {
  GameInfo info;
  double komi = 0;
  Rules rules;
  std::vector<float> black_leads;
  std::vector<MoveAnalysis> moments;
  // What the reader should know about the record.
  std::vector<std::string> notes;
};

std::string findings_as_text(const Findings& findings, const Line& line);
std::string findings_as_json(const Findings& findings, const Line& line);
// Adds comments, marks and variations. What the record had stays, and so does its main line.
void annotate(Record& record, const Findings& findings, const Line& line);

// What happened, what it cost and what was better, for a beginner.
std::string explain_moment(const MoveAnalysis& moment, Size size);

}  // namespace ponnuki
