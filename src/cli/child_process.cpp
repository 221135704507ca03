#include "cli/child_process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <mutex>

extern "C" char** environ;

namespace ponnuki {
namespace {

// Gives the child `channel` as its input and output, or nothing when it is negative. -1 on failure.
pid_t spawn(std::vector<std::string> words, int channel) {
  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_RDWR, 0);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO}) {
    posix_spawn_file_actions_adddup2(&actions, channel < 0 ? STDERR_FILENO : channel, stream);
  }
  pid_t id = -1;
  const int error = posix_spawnp(&id, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  return error == 0 ? id : -1;
}

}  // namespace

void start_detached(const std::vector<std::string>& words) {
  spawn(words, -1);
}

ChildProcess::ChildProcess(const std::string& command) {
  // A child started by another thread must not inherit these ends, or they would never close.
  static std::mutex starting;
  const std::scoped_lock lock(starting);
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) return;
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  id_ = spawn({"sh", "-c", "exec " + command}, ends[1]);
  close(ends[1]);
  socket_ = ends[0];
  replies_ = fdopen(socket_, "r");
}

ChildProcess::~ChildProcess() {
  if (replies_ != nullptr) std::fclose(replies_);
  if (id_ < 0) return;
  kill(id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

void ChildProcess::write_line(const std::string& line) const {
  const std::string bytes = line + '\n';
  // A program that has gone shows in the next read_line.
  send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
}

std::optional<std::string> ChildProcess::read_line() {
  if (replies_ == nullptr) return std::nullopt;
  std::string line;
  for (int byte = std::fgetc(replies_); byte != '\n'; byte = std::fgetc(replies_)) {
    if (byte == EOF) return std::nullopt;
    if (byte != '\r') line += static_cast<char>(byte);
  }
  return line;
}

}  // namespace ponnuki
