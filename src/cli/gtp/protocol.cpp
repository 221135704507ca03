#include "cli/gtp/protocol.h"

#include <algorithm>
#include <atomic>
#include <format>
#include <istream>
#include <thread>
#include <utility>

#include "bots/roster.h"
#include "cli/gtp/commands.h"
#include "cli/terminal.h"

namespace ponnuki::gtp {
namespace {

struct Request {
  std::string id;
  // The command's name, then its arguments.
  std::vector<std::string> words;
  bool too_long = false;
};

// One line, without the control characters and the comment, as section 3.1 of the specification asks.
// Empty at the end of input.
std::optional<Request> read_request(std::istream& in) {
  using Traits = std::istream::traits_type;
  std::streambuf& bytes = *in.rdbuf();
  if (bytes.sgetc() == Traits::eof()) return std::nullopt;

  Request request;
  std::size_t length = 0;
  bool in_comment = false;
  bool in_word = false;
  for (int byte = bytes.sbumpc(); byte != Traits::eof() && byte != '\n'; byte = bytes.sbumpc()) {
    in_comment = in_comment || byte == '#';
    if (in_comment || (byte < ' ' && byte != '\t') || byte == 127) continue;
    request.too_long = ++length > kMaxLineBytes;
    if (request.too_long) continue;
    const bool is_space = byte == ' ' || byte == '\t';
    if (!is_space && !in_word) request.words.emplace_back();
    if (!is_space) request.words.back() += static_cast<char>(byte);
    in_word = !is_space;
  }
  const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
  if (!request.words.empty() && request.words.front().size() <= 20 &&
      std::ranges::all_of(request.words.front(), is_digit)) {
    request.id = request.words.front();
    request.words.erase(request.words.begin());
  }
  return request;
}

const Commands& all_commands();

std::string fixed_reply(const Arguments& arguments, const char* reply) {
  arguments.end();
  return reply;
}

struct Identity {
  const char* name;
  const char* version;
};

// The versions are those whose commands are spoken here. Lizzie warns of a Leela Zero before 0.15.
Identity identity(const Session& session) {
  switch (session.options.pose) {
    case Pose::None:
      return {"Ponnuki", PONNUKI_VERSION};
    case Pose::KataGo:
      return {"KataGo", "1.16.4+Ponnuki-" PONNUKI_VERSION};
    case Pose::LeelaZero:
      return {"Leela Zero", "0.17"};
  }
  std::unreachable();
}

std::string engine_name(Session& session, Arguments& arguments) {
  return fixed_reply(arguments, identity(session).name);
}

std::string engine_version(Session& session, Arguments& arguments) {
  return fixed_reply(arguments, identity(session).version);
}

std::string known_command(Session& /*session*/, Arguments& arguments) {
  const bool known = all_commands().contains(arguments.word("a command's name"));
  return fixed_reply(arguments, known ? "true" : "false");
}

std::string list_commands(Session& /*session*/, Arguments& arguments) {
  arguments.end();
  // LizzieYzy knows the list by its first line.
  const std::string first = "protocol_version";
  std::string names = first;
  for (const auto& [name, command] : all_commands()) {
    if (name != first) names += "\n" + name;
  }
  return names;
}

std::string quit(Session& session, Arguments& arguments) {
  arguments.end();
  session.quitting = true;
  return "";
}

const Commands& all_commands() {
  static const Commands commands = [] {
    Commands all{
        {"protocol_version", [](Session&, Arguments& arguments) { return fixed_reply(arguments, "2"); }},
        {"name", engine_name},
        {"version", engine_version},
        {"known_command", known_command},
        {"list_commands", list_commands},
        {"quit", quit}};
    all.merge(setup_commands());
    all.merge(rules_commands());
    all.merge(board_commands());
    all.merge(play_commands());
    all.merge(clock_commands());
    all.merge(analysis_commands());
    all.merge(ending_commands());
    all.merge(record_commands());
    return all;
  }();
  return commands;
}

std::string execute(Session& session, const Request& request) {
  if (request.too_long) throw Failure(std::format("line too long: the limit is {} bytes", kMaxLineBytes));
  if (request.words.empty()) throw Failure("syntax error: there is no command after the id");
  const auto command = all_commands().find(request.words.front());
  if (command == all_commands().end()) throw Failure("unknown command: " + in_quotes(request.words.front()));
  Arguments arguments(std::span(request.words).subspan(1));
  return command->second(session, arguments);
}

// Of a stream's reply, only the first line.
void write_reply(Session& session, const std::string& id, const std::string& text, std::ostream& out) {
  const bool has_more = session.stream || session.long_reply;
  out << '=' << id << (has_more ? "\n" : " " + text + "\n\n") << std::flush;
  if (!session.long_reply) return;
  std::exchange(session.long_reply, nullptr)(out);
  out << '\n' << std::flush;
}

// Lets the session's stream write until another line arrives, even an empty one, and returns that line.
std::optional<Request> stream_until_next(Session& session, std::istream& in, std::ostream& out) {
  const Stream stream = std::exchange(session.stream, nullptr);
  std::atomic<bool> interrupted = false;
  std::thread writer([&] { stream(out, [&] { return interrupted.load(); }); });
  auto next = read_request(in);
  interrupted = true;
  writer.join();
  out << '\n' << std::flush;
  return next;
}

}  // namespace

std::expected<void, std::string> run(const Options& options, std::istream& in, std::ostream& out) {
  Session session(options);
  try {
    // Loaded now, so that the first move's clock does not pay for it.
    if (needs_network(options.bot) || !options.network_file.empty()) session.evaluators();
  } catch (const Failure& failure) {
    return std::unexpected(failure.what());
  }

  for (auto request = read_request(in); request;) {
    if (!request->words.empty() || !request->id.empty() || request->too_long) {
      try {
        write_reply(session, request->id, execute(session, *request), out);
      } catch (const Failure& failure) {
        out << '?' << request->id << ' ' << printable(failure.what()) << "\n\n" << std::flush;
      }
    }
    if (session.quitting) break;
    request = session.stream ? stream_until_next(session, in, out) : read_request(in);
  }
  return {};
}

}  // namespace ponnuki::gtp
