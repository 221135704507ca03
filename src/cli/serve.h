#pragma once

#include <expected>
#include <string>

namespace ponnuki {

struct ServeOptions {
  std::string host = "127.0.0.1";
  // 0 for any that is free.
  int port = 8080;
  bool open_browser = false;
};

// Serves the site until the process is ended.
std::expected<void, std::string> serve(const ServeOptions& options);

}  // namespace ponnuki
