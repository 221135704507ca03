#pragma once

#include <sys/types.h>

#include <cstdio>
#include <optional>
#include <string>
#include <vector>

namespace ponnuki {

// Starts a program from PATH and forgets it. That there is no such program is not an error.
void start_detached(const std::vector<std::string>& words);

// A shell command that is spoken to line by line. It is ended with this object.
class ChildProcess {
 public:
  explicit ChildProcess(const std::string& command);
  ~ChildProcess();
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  void write_line(const std::string& line) const;
  // Without its line end; nothing once the program has gone.
  std::optional<std::string> read_line();

 private:
  pid_t id_ = -1;
  int socket_ = -1;
  std::FILE* replies_ = nullptr;
};

}  // namespace ponnuki
