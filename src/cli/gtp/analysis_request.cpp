#include "cli/gtp/analysis_request.h"

#include <algorithm>
#include <cctype>
#include <ostream>
#include <ranges>

#include "cli/notation.h"

namespace ponnuki::gtp {
namespace {

// The least that a command can ask for: intervals are counted in centiseconds.
constexpr double kShortestReportSeconds = 0.01;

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

}  // namespace

void AnalysisRequest::report(const Analysis& analysis, std::ostream& out) const {
  out << analysis_line(analysis, position.size(), format) << '\n' << std::flush;
}

AnalysisRequest read_analysis_request(Arguments& arguments, const Position& position, Dialect dialect) {
  AnalysisRequest request{.position = position, .format = {dialect}};
  if (arguments.next_is_colour()) request.position.set_to_move(arguments.colour());
  std::vector<Point> moves = position.legal_points(request.position.to_move());
  moves.push_back(Point::pass());
  const std::size_t legal_moves = moves.size();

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
      request.format.max_moves = std::max(1, arguments.count(key));
    } else if (key == "avoid" || key == "allow") {
      restrict_moves(arguments, request.position, key == "allow", moves);
    } else if (key == "ownership") {
      request.format.ownership = arguments.boolean(key);
    } else if (key == "rootInfo") {
      request.format.root_info = arguments.boolean(key);
    } else if (key == "noResultValue") {
      request.format.no_result = arguments.boolean(key);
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
  if (moves.size() < legal_moves) request.only_moves = std::move(moves);
  return request;
}

}  // namespace ponnuki::gtp
