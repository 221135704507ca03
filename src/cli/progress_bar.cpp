#include "cli/progress_bar.h"

#include <unistd.h>

#include <algorithm>
#include <indicators/progress_bar.hpp>
#include <iostream>

namespace ponnuki {

struct ProgressBar::Bar : indicators::ProgressBar {
  using indicators::ProgressBar::ProgressBar;
};

ProgressBar::ProgressBar(const std::string& label) {
  if (isatty(STDERR_FILENO) == 0) return;
  namespace option = indicators::option;
  bar_ = std::make_unique<Bar>(option::PrefixText(label + " "), option::BarWidth(30),
                               option::ShowPercentage(true), option::ShowElapsedTime(true),
                               option::ShowRemainingTime(true), option::Stream(std::cerr));
  show(0);
}

ProgressBar::~ProgressBar() {
  if (bar_) std::cerr << "\r\x1b[K" << std::flush;
}

void ProgressBar::show(double done) {
  // At 100 the library would end the line, and the bar could no longer be erased.
  if (bar_) bar_->set_progress(std::min<std::size_t>(99, static_cast<std::size_t>(done * 100)));
}

}  // namespace ponnuki
