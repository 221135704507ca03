#pragma once

#include <expected>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "net/cache.h"
#include "net/network.h"

namespace ponnuki {

// The second of the networks that come with the program.
std::filesystem::path larger_network_file();

// An empty path stands for the network that comes with the program.
std::expected<std::shared_ptr<const Network>, std::string> load_network(const std::filesystem::path& file);

// Reads the network when it is first needed, and keeps an evaluator for each thread behind one cache.
class NetworkLoader {
 public:
  NetworkLoader(std::filesystem::path file, int threads) : file_(std::move(file)), threads_(threads) {}

  std::expected<std::vector<Evaluator*>, std::string> evaluators();
  void clear_cache() { cache_->clear(); }

 private:
  std::filesystem::path file_;
  int threads_;
  std::shared_ptr<EvaluationCache> cache_ = std::make_shared<EvaluationCache>();
  std::vector<std::unique_ptr<Evaluator>> evaluators_;
};

}  // namespace ponnuki
