#include <algorithm>

#include "cli/gtp/commands.h"
#include "cli/terminal.h"

namespace ponnuki::gtp {
namespace {

// GTP has no quoting, so a name with spaces in it arrives as several words.
std::string file_name(Arguments& arguments, bool number_may_follow) {
  std::string name = arguments.word("a file name");
  while (!arguments.empty()) {
    Arguments rest = arguments;
    const std::string& word = rest.word("a file name");
    if (number_may_follow && rest.empty() && word.find_first_not_of("-0123456789") == std::string::npos)
      break;
    name += " " + word;
    arguments = rest;
  }
  return name;
}

std::string loadsgf(Session& session, Arguments& arguments) {
  const std::string name = file_name(arguments, true);
  // The position wanted is the one before this move.
  const int stop = arguments.empty() ? static_cast<int>(kMaxSgfDepth) + 1
                                     : std::max(1, arguments.count("the move number"));
  auto file = open_record_file(name, session.options.encoding);
  if (!file) throw Failure("cannot load file: " + file.error());

  const Line main_line(file->record);
  if (const auto& fault = main_line.unplayable();
      fault && (fault->move_number < stop ||
                (fault->move_number == stop && fault->kind == Unplayable::Kind::BadSetupPoint))) {
    throw Failure("cannot load file: " + name + ": " + describe(*fault));
  }
  Line line(file->record, main_line.node_at(std::min(stop - 1, main_line.move_count())));
  for (const std::string& warning : file->warnings) print_diagnostic(warning);
  session.begin(line.position());
  session.loaded = {*std::move(file), std::move(line)};
  return "";
}

std::string printsgf(Session& session, Arguments& arguments) {
  const std::string name = file_name(arguments, false);
  RecordFile file = session.loaded ? session.loaded->file : RecordFile{Record(session.position)};
  if (session.loaded) merge_position(file.record, session.loaded->line, session.position);
  if (const auto written = write_record_file(name, file); !written) throw Failure(written.error());
  return "";
}

}  // namespace

Commands record_commands() {
  return {{"loadsgf", loadsgf}, {"printsgf", printsgf}};
}

}  // namespace ponnuki::gtp
