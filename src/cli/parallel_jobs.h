#pragma once

#include <atomic>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "cli/progress_bar.h"

namespace ponnuki {

// The results of job(i, thread) for i below `count`, with a progress bar. Threads are numbered from 0.
template <typename Result, typename Job>
std::vector<Result> run_jobs(const std::string& label, int count, int thread_count, Job job) {
  std::vector<Result> results(count);
  ProgressBar bar(label);
  std::mutex drawing;
  int done = 0;
  std::atomic<int> next = 0;
  std::vector<std::thread> threads;
  threads.reserve(thread_count);
  for (int thread = 0; thread < thread_count; ++thread) {
    threads.emplace_back([&, thread] {
      for (int i = next++; i < count; i = next++) {
        results[i] = job(i, thread);
        const std::scoped_lock lock(drawing);
        bar.show(static_cast<double>(++done) / count);
      }
    });
  }
  for (std::thread& thread : threads) thread.join();
  return results;
}

}  // namespace ponnuki
