#include <algorithm>
#include <cctype>
#include <ranges>

#include "cli/gtp/analysis_text.h"
#include "cli/gtp/commands.h"

namespace ponnuki::gtp {
namespace {

// The time between lines of analysis when the command gives none.
constexpr double kDefaultReportSeconds = 1;
// The least that a command can ask for: intervals are counted in centiseconds.
constexpr double kShortestReportSeconds = 0.01;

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

// Reads "PLAYER VERTEX,VERTEX DEPTH" after avoid or allow. Only the next move is restricted.
void restrict_moves(Arguments& arguments, const Position& position, bool keep_listed,
                    std::vector<Point>& moves) {
  const Colour colour = arguments.colour();
  std::vector<Point> listed;
  for (const auto text : std::views::split(arguments.word("a list of vertices"), ',')) {
    if (!text.empty())
      listed.push_back(Arguments::read_vertex(std::string_view(text), position.size(), "bad vertex list"));
  }
  if (arguments.count("the depth") == 0 || colour != position.to_move()) return;
  std::erase_if(moves, [&](Point move) { return std::ranges::contains(listed, move) != keep_listed; });
  if (moves.empty()) throw Failure("bad vertex list: no legal move is left to analyse");
}

std::string analyse(Session& session, Arguments& arguments, Dialect dialect) {
  Position position = session.position;
  if (arguments.next_is_colour()) position.set_to_move(arguments.colour());
  SearchRequest request{.root_moves = position.legal_points(position.to_move()),
                        .report_seconds = kDefaultReportSeconds};
  request.root_moves.push_back(Point::pass());
  AnalysisFormat format{dialect};

  const auto read_interval = [&] {
    request.report_seconds = std::max(arguments.seconds("the interval") / 100, kShortestReportSeconds);
  };
  if (!arguments.empty() && std::isdigit(static_cast<unsigned char>(arguments.peek().front())) != 0)
    read_interval();
  while (!arguments.empty()) {
    const std::string& key = arguments.word("an option");
    if (key == "interval") {
      read_interval();
    } else if (key == "maxmoves") {
      format.max_moves = std::max(1, arguments.count(key));
    } else if (key == "avoid" || key == "allow") {
      restrict_moves(arguments, position, key == "allow", request.root_moves);
    } else if (key == "ownership") {
      format.ownership = arguments.boolean(key);
    } else if (key == "rootInfo") {
      format.root_info = arguments.boolean(key);
    } else if (key == "minmoves") {
      arguments.count(key);
    } else if (key == "ownershipStdev" || key == "movesOwnership" || key == "movesOwnershipStdev" ||
               key == "pvVisits" || key == "pvEdgeVisits") {
      // Some programs ask for these extras as a matter of course, and manage without.
      arguments.boolean(key);
    } else {
      throw Failure("syntax error: no such option as " + in_quotes(key));
    }
  }

  session.stream = [&search = session.analyst(), position, request, format](std::ostream& out,
                                                                            const auto& interrupted) mutable {
    request.cancelled = interrupted;
    request.report = [&](const Analysis& analysis) {
      out << analysis_line(analysis, position.size(), format) << '\n' << std::flush;
    };
    const Analysis last = search.analyse(position, request);
    // The search stopped because its tree is full: report its final state.
    if (!interrupted()) request.report(last);
  };
  return "";
}

}  // namespace

Commands analysis_commands() {
  return {
      {"kata-raw-nn", raw_network},
      {"clear_cache", clear_cache},
      {"lz-analyze", [](Session& session,
                        Arguments& arguments) { return analyse(session, arguments, Dialect::LeelaZero); }},
      {"kata-analyze",
       [](Session& session, Arguments& arguments) { return analyse(session, arguments, Dialect::KataGo); }}};
}

}  // namespace ponnuki::gtp
