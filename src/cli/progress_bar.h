#pragma once

#include <memory>
#include <string>

namespace ponnuki {

// A bar on standard error, erased when the work is done. It draws nothing unless that is a terminal.
class ProgressBar {
 public:
  explicit ProgressBar(const std::string& label);
  ~ProgressBar();

  // From 0 to 1.
  void show(double done);

 private:
  struct Bar;
  std::unique_ptr<Bar> bar_;
};

}  // namespace ponnuki
