#include "cli/serve.h"

#include <httplib.h>

#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <iostream>
#include <utility>

#include "cli/child_process.h"
#include "cli/http_reply.h"
#include "cli/site_files.h"
#include "cli/system.h"

namespace ponnuki {
namespace {

// Framing is left open, so that another site may embed the game.
constexpr const char* kContentSecurityPolicy =
    "default-src 'self'; img-src 'self' blob:; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; "
    "base-uri 'none'; "
    "form-action 'none'";

// Each open connection holds a thread, and each browser of a classroom opens up to six.
constexpr int kConnections = 64;

// The system reports progress on a download only when a good part of the send buffer has emptied. Left
// to grow to megabytes, that takes a slow link minutes. With these two, a download goes on at 1 kB/s.
constexpr int kSendBufferBytes = 64 * 1024;
constexpr std::chrono::seconds kLongestStall(120);

// RFC 9110 (14.2) defines ranges for GET alone, and lets a server answer several with the whole file.
// They are taken out of the request, or httplib would apply them again with no regard to If-Range.
std::optional<ByteRange> take_range(const httplib::Request& request) {
  const httplib::Ranges ranges = std::exchange(const_cast<httplib::Request&>(request).ranges, {});
  if (request.method != "GET" || ranges.size() != 1) return std::nullopt;
  const auto given = [](ssize_t place) {
    return place < 0 ? std::nullopt : std::optional<std::size_t>(place);
  };
  return ByteRange{.first = given(ranges.front().first), .last = given(ranges.front().second)};
}

void answer(SiteFiles& site, const httplib::Request& request, std::optional<ByteRange> range,
            httplib::Response& response) {
  const auto file = site.find(request.path);
  if (!file) {
    response.status = httplib::NotFound_404;
    response.set_content("Not found\n", "text/plain");
    return;
  }
  const FileReply reply = reply_with(*file, {.accept_encoding = request.get_header_value("Accept-Encoding"),
                                             .if_match = request.get_header_value("If-Match"),
                                             .if_none_match = request.get_header_value("If-None-Match"),
                                             .if_range = request.get_header_value("If-Range"),
                                             .range = range});
  response.status = std::to_underlying(reply.status);
  if (!reply.content_range.empty()) response.set_header("Content-Range", reply.content_range);
  if (response.status >= httplib::BadRequest_400) return;  // A refusal must not be cached as the file.
  response.set_header("Accept-Ranges", "bytes");
  response.set_header("Cache-Control", file->cache_control);
  response.set_header("ETag", reply.etag);
  response.set_header("Vary", "Accept-Encoding");
  if (reply.status == HttpStatus::NotModified) return;
  if (reply.is_gzipped) response.set_header("Content-Encoding", "gzip");
  response.set_content(std::string(reply.body), file->type);
}

// httplib refuses a Range header that it cannot parse before any route sees the request. RFC 9110 (14.2)
// requires one in an unknown unit to be ignored, and allows that for the rest.
httplib::Server::HandlerResponse ignore_unreadable_range(SiteFiles& site, const httplib::Request& request,
                                                         httplib::Response& response) {
  const bool is_httplibs_refusal =
      response.status == httplib::RangeNotSatisfiable_416 && !response.has_header("Content-Range");
  if (!is_httplibs_refusal || (request.method != "GET" && request.method != "HEAD"))
    return httplib::Server::HandlerResponse::Unhandled;
  take_range(request);
  answer(site, request, std::nullopt, response);
  response.set_header("Connection", "close");  // httplib has already decided so.
  return httplib::Server::HandlerResponse::Handled;
}

void set_listening_options(socket_t socket) {
  // httplib's default, SO_REUSEPORT, would let two servers share a port without a word.
  const int on = 1;
  setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  // Every accepted connection inherits it.
  setsockopt(socket, SOL_SOCKET, SO_SNDBUF, &kSendBufferBytes, sizeof kSendBufferBytes);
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
  server.set_socket_options(set_listening_options);
  server.set_write_timeout(kLongestStall);
  server.new_task_queue = [] { return new httplib::ThreadPool(kConnections); };
  server.set_keep_alive_timeout(1);  // Seconds: an idle connection soon gives its thread back.
  server.set_tcp_nodelay(true);
  server.set_payload_max_length(0);
  server.set_default_headers(
      {{"Content-Security-Policy", kContentSecurityPolicy}, {"X-Content-Type-Options", "nosniff"}});
  server.Get(".*", [&](const httplib::Request& request, httplib::Response& response) {
    answer(site, request, take_range(request), response);
  });
  server.set_error_handler([&](const httplib::Request& request, httplib::Response& response) {
    return ignore_unreadable_range(site, request, response);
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
