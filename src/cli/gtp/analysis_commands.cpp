#include "cli/gtp/analysis_request.h"
#include "cli/gtp/commands.h"

namespace ponnuki::gtp {
namespace {

// The time between lines of analysis when the command gives none.
constexpr double kDefaultReportSeconds = 1;

std::string raw_network(Session& session, Arguments& arguments) {
  int first = 0;
  int last = kSymmetries - 1;
  if (arguments.peek() == "all") {
    arguments.word("the symmetry");
  } else {
    first = last = arguments.integer("the symmetry");
  }
  arguments.end();
  if (first < 0 || last >= kSymmetries)
    throw Failure("syntax error: the symmetry must be from 0 to 7, or all");

  std::string text;
  for (int symmetry = first; symmetry <= last; ++symmetry) {
    const Evaluation evaluation = session.evaluators().front()->evaluate({&session.position, symmetry});
    text += (text.empty() ? "" : "\n") + raw_network_text(evaluation, session.position, symmetry);
  }
  return text;
}

std::string clear_cache(Session& session, Arguments& arguments) {
  arguments.end();
  session.clear_cache();
  return "";
}

template <Dialect Spoken>
std::string analyse(Session& session, Arguments& arguments) {
  const AnalysisRequest asked = read_analysis_request(arguments, session.position, Spoken);
  session.stream = [&search = session.analyst(), asked](std::ostream& out, const auto& interrupted) {
    const auto report = [&](const Analysis& analysis) { asked.report(analysis, out); };
    const Analysis last = search.analyse(
        asked.position, {.root_moves = asked.only_moves,
                         .cancelled = interrupted,
                         .report = report,
                         .report_seconds = asked.report_seconds.value_or(kDefaultReportSeconds)});
    // The search stopped because its tree is full: report its final state.
    if (!interrupted()) report(last);
  };
  return "";
}

// Any line ends an analysis, so nothing is left to do.
std::string stop(Session& /*session*/, Arguments& arguments) {
  arguments.end();
  return "";
}

}  // namespace

Commands analysis_commands() {
  return {{"kata-raw-nn", raw_network},
          {"clear_cache", clear_cache},
          {"lz-analyze", analyse<Dialect::LeelaZero>},
          {"kata-analyze", analyse<Dialect::KataGo>},
          {"stop", stop}};
}

}  // namespace ponnuki::gtp
