#include "cli/http_reply.h"

#include <algorithm>
#include <cctype>
#include <format>
#include <map>
#include <sstream>
#include <vector>

#include "cli/number_text.h"

namespace ponnuki {
namespace {

// The members of a comma-separated header, with all white space dropped.
std::vector<std::string> list_members(std::string header) {
  std::erase_if(header, [](char c) { return c == ' ' || c == '\t'; });
  std::vector<std::string> members;
  std::istringstream in(header);
  for (std::string member; std::getline(in, member, ',');) members.push_back(member);
  return members;
}

// Section 12.5.3. A coding's weight is 1 unless "q" gives another, and "*" stands for those not named.
bool prefers_gzip(std::string accept_encoding) {
  for (char& c : accept_encoding) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  constexpr std::string_view kWeightMark = ";q=";
  std::map<std::string, double> weights;
  for (const std::string& member : list_members(accept_encoding)) {
    const std::size_t mark = member.find(kWeightMark);
    const std::string coding = member.substr(0, mark);
    weights[coding == "x-gzip" ? "gzip" : coding] =
        mark == std::string::npos ? 1 : parse_decimal(member.substr(mark + kWeightMark.size())).value_or(0);
  }
  const auto weight_of = [&](const char* coding) { return weights[weights.contains(coding) ? coding : "*"]; };
  return weight_of("gzip") > 0 && weight_of("gzip") >= weight_of("identity");
}

bool names_etag(const std::string& header, const std::string& etag) {
  return header == "*" || std::ranges::contains(list_members(header), etag);
}

// Section 14.1.2. A range may run past either end of the body, but must hold some of it.
void narrow_to_range(FileReply& reply, const ByteRange& range) {
  const std::size_t size = reply.body.size();
  const std::size_t first = range.first ? *range.first : size - std::min(range.last.value_or(0), size);
  if (first >= size) {
    reply.status = HttpStatus::RangeNotSatisfiable;
    reply.content_range = std::format("bytes */{}", size);
    reply.body = {};
    return;
  }
  const std::size_t last = range.first && range.last ? std::min(*range.last, size - 1) : size - 1;
  reply.status = HttpStatus::PartialContent;
  reply.content_range = std::format("bytes {}-{}/{}", first, last, size);
  reply.body = reply.body.substr(first, last - first + 1);
}

}  // namespace

FileReply reply_with(const SiteFile& file, const FileRequest& request) {
  const bool is_gzipped = !file.gzipped.empty() && prefers_gzip(request.accept_encoding);
  // Each form has a tag of its own, or a resumed download could join halves of the two (section 8.8.3.3).
  const std::string etag = std::format("\"{}{}\"", file.version, is_gzipped ? "-gzip" : "");

  // In the order of section 13.2.2. Only If-None-Match lets a weak tag match.
  if (!request.if_match.empty() && !names_etag(request.if_match, etag))
    return {.status = HttpStatus::PreconditionFailed, .etag = etag};
  if (names_etag(request.if_none_match, etag) || names_etag(request.if_none_match, "W/" + etag))
    return {.status = HttpStatus::NotModified, .etag = etag};
  FileReply reply{.etag = etag, .is_gzipped = is_gzipped, .body = is_gzipped ? file.gzipped : file.bytes};
  const bool is_same_version = request.if_range.empty() || request.if_range == etag;
  if (request.range && is_same_version && !reply.body.empty()) narrow_to_range(reply, *request.range);
  return reply;
}

}  // namespace ponnuki
