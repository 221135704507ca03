#include <algorithm>

#include "cli/gtp/commands.h"
#include "cli/terminal.h"
#include "sgf/writer.h"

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
  auto file = open_record_file(name, session.options.encoding, 1, session.chosen_rules());
  if (!file) throw Failure("cannot load file: " + file.error());

  const Line main_line(file->record);
  if (const auto& fault = main_line.unplayable();
      fault && (fault->move_number < stop ||
                (fault->move_number == stop && fault->kind == Unplayable::Kind::BadSetupPoint))) {
    throw Failure("cannot load file: " + name + ": " + describe(*fault));
  }
  Line line(file->record, main_line.node_at(std::min(stop - 1, main_line.move_count())));
  for (const std::string& warning : file->warnings) print_diagnostic(warning);
  session.load({*std::move(file), std::move(line)});
  return "";
}

// An empty line would end the reply, so a comment's get a space. SGF reads a tab as a space in any case.
std::string sgf_reply(const RecordFile& file) {
  if (!file.decoded)
    throw Failure("cannot print a record of unknown encoding: name a file, or use --encoding");
  std::string text;
  for (const char letter : write_sgf(file.record.tree())) {
    if (letter == '\n' && text.ends_with('\n')) text += ' ';
    if (letter != '\r') text += letter == '\t' ? ' ' : letter;
  }
  if (text.ends_with('\n')) text.pop_back();
  return printable_lines(text);
}

std::string printsgf(Session& session, Arguments& arguments) {
  const std::string name = arguments.empty() ? "-" : file_name(arguments, false);
  RecordFile file = session.loaded ? session.loaded->file : RecordFile{Record(session.position)};
  if (session.loaded) merge_position(file.record, session.loaded->line, session.position);
  if (name == "-") return sgf_reply(file);
  if (const auto written = write_record_file(name, file); !written) throw Failure(written.error());
  return "";
}

}  // namespace

Commands record_commands() {
  return {{"loadsgf", loadsgf}, {"printsgf", printsgf}};
}

}  // namespace ponnuki::gtp
