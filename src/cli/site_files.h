#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <string_view>

namespace ponnuki {

struct SiteFile {
  std::string bytes;
  // Empty when the file does not shrink.
  std::string gzipped;
  std::string type;
  std::string cache_control;
  // Changes when the file does.
  std::string version;
};

// The files of the site and no others, compressed once. An edited file is read again.
class SiteFiles {
 public:
  explicit SiteFiles(const std::filesystem::path& folder) : folder_(std::filesystem::canonical(folder)) {}

  // Null when the decoded path of a request names no file of the site.
  std::shared_ptr<const SiteFile> find(std::string_view request_path);

 private:
  std::filesystem::path folder_;
  std::mutex mutex_;
  std::map<std::filesystem::path, std::shared_ptr<const SiteFile>> loaded_;
};

}  // namespace ponnuki
