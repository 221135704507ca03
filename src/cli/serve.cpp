#include "cli/serve.h"

#include <httplib.h>

#include <cerrno>
#include <cstdlib>
#include <iostream>

#include "cli/child_process.h"
#include "cli/site_files.h"
#include "cli/system.h"

namespace ponnuki {
namespace {

// Framing is left open, so that another site may embed the game.
constexpr const char* kContentSecurityPolicy =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; base-uri 'none'; "
    "form-action 'none'";

void answer(SiteFiles& site, const httplib::Request& request, httplib::Response& response) {
  const auto file = site.find(request.path);
  if (!file) {
    response.status = httplib::NotFound_404;
    response.set_content("Not found\n", "text/plain");
    return;
  }
  response.set_header("Cache-Control", file->cache_control);
  response.set_header("ETag", file->version);
  response.set_header("Vary", "Accept-Encoding");
  if (request.get_header_value("If-None-Match") == file->version) {
    response.status = httplib::NotModified_304;
  } else if (!file->gzipped.empty() && request.get_header_value("Accept-Encoding").contains("gzip")) {
    response.set_header("Content-Encoding", "gzip");
    response.set_content(file->gzipped, file->type);
  } else {
    response.set_content(file->bytes, file->type);
  }
}

std::string why_not_listening(const ServeOptions& options, int error) {
  const std::string port = "port " + std::to_string(options.port);
  if (error == EADDRINUSE)
    return port + " is already in use: stop the program that has it, or choose another with --port";
  if (error == EACCES)
    return port + " needs more rights than this user has: choose one above 1023 with --port";
  return "cannot listen on " + options.host + ": give --host an address of this machine";
}

std::string address_of(const std::string& host, int port) {
  return "http://" + (host.contains(':') ? "[" + host + "]" : host) + ":" + std::to_string(port) + "/";
}

void open_browser(const std::string& address) {
#ifdef __APPLE__
  start_detached({"open", address});
#else
  // Without a display, xdg-open would take over the terminal with a text browser.
  if (std::getenv("DISPLAY") != nullptr || std::getenv("WAYLAND_DISPLAY") != nullptr)
    start_detached({"xdg-open", address});
#endif
}

}  // namespace

std::expected<void, std::string> serve(const ServeOptions& options) {
  if (!std::filesystem::exists(site_folder() / "index.html")) {
    return std::unexpected("there is no site in " + site_folder().string() + ": run scripts/build");
  }
  SiteFiles site(site_folder());
  httplib::Server server;
  // The default, SO_REUSEPORT, would let two servers share a port without a word.
  server.set_socket_options([](socket_t socket) {
    const int on = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  });
  // Each open connection holds a thread, and a classroom's browsers keep six each.
  server.new_task_queue = [] { return new httplib::ThreadPool(64); };
  server.set_keep_alive_timeout(1);
  server.set_tcp_nodelay(true);
  server.set_payload_max_length(0);
  server.set_default_headers(
      {{"Content-Security-Policy", kContentSecurityPolicy}, {"X-Content-Type-Options", "nosniff"}});
  server.Get(".*", [&](const httplib::Request& request, httplib::Response& response) {
    answer(site, request, response);
  });

  errno = 0;
  const int port = options.port == 0                                 ? server.bind_to_any_port(options.host)
                   : server.bind_to_port(options.host, options.port) ? options.port
                                                                     : -1;
  if (port < 0) return std::unexpected(why_not_listening(options, errno));

  const std::string address = address_of(options.host, port);
  std::cout << "Ponnuki is at " << address << '\n';
  if (options.host == "0.0.0.0") {
    for (const std::string& host : network_addresses())
      std::cout << "Other machines open " << address_of(host, port) << '\n';
  }
  std::cout << "Press Ctrl+C to stop.\n" << std::flush;
  if (options.open_browser) open_browser(address);
  if (!server.listen_after_bind()) return std::unexpected("the server stopped accepting connections");
  return {};
}

}  // namespace ponnuki
