#pragma once

namespace ponnuki {

class GuidedSearch;

// Long work that is done a step at a time, so that one thread can attend to other things in between.
class Steps {
 public:
  virtual ~Steps() = default;

  virtual bool is_done() const = 0;
  // Does about as much as one run of the network. Not to be called once it is done.
  virtual void advance() = 0;
  // Does all that is left.
  virtual void complete() {
    while (!is_done()) advance();
  }
  // The search that the next step belongs to, if there is one.
  virtual GuidedSearch* current_search() { return nullptr; }
};

}  // namespace ponnuki
