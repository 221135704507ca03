#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "coach/grades.h"
#include "sgf/line.h"

namespace ponnuki {

// Fields may be added under one version, but never renamed or removed.
inline constexpr int kReviewJsonVersion = 1;

// A finished review, and the three forms in which it is given.
struct Findings {
  GameInfo info;
  double komi = 0;
  Rules rules;
  std::vector<float> black_leads;
  std::vector<float> black_wins;
  std::vector<GradedMove> grades;
  std::vector<MoveAnalysis> moments;
  std::vector<MoveAnalysis> good_moves;
  // What the reader should know about the record.
  std::vector<std::string> notes;
};

std::string findings_as_text(const Findings& findings, const Line& line);
nlohmann::ordered_json findings_as_json(const Findings& findings, const Line& line);
// Adds comments, marks and variations. What the record had stays, and so does its main line.
void annotate(Record& record, const Findings& findings, const Line& line);

// What happened, what it cost and what was better, for a beginner.
std::string explain_moment(const MoveAnalysis& moment, Size size);
std::string explain_good_move(const MoveAnalysis& good, Size size);

}  // namespace ponnuki
