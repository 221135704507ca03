// Thinking that can be paused between steps, and dropped there. A browser's worker has one thread, and hears
// that a move is no longer wanted only when the engine returns to it.
//
// A function that returns a Task is a coroutine. It starts at the first step, so whatever it takes by
// reference must outlive the Task. It may co_await another Task, any other Steps, or kEndOfStep.
#pragma once

#include <coroutine>
#include <optional>
#include <utility>

#include "search/steps.h"

namespace ponnuki {

inline constexpr std::suspend_always kEndOfStep;

template <typename Result>
class [[nodiscard]] Task final : public Steps {
 public:
  struct Promise {
    std::optional<Result> result;
    // The work that must be done before the coroutine goes on.
    Steps* awaited = nullptr;

    Task get_return_object() { return Task(std::coroutine_handle<Promise>::from_promise(*this)); }
    std::suspend_always initial_suspend() { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    void return_value(Result value) { result.emplace(std::move(value)); }
    void unhandled_exception() { throw; }

    std::suspend_always await_transform(std::suspend_always pause) { return pause; }
    std::suspend_always await_transform(Steps& steps) {
      awaited = &steps;
      return {};
    }
    template <typename Inner>
    auto await_transform(Task<Inner>&& inner) {
      struct Awaiter : std::suspend_always {
        Task<Inner>* task;

        Inner await_resume() const { return std::move(*task).result(); }
      };
      awaited = &inner;
      return Awaiter{{}, &inner};
    }
  };
  using promise_type = Promise;

  Task(Task&& other) noexcept : coroutine_(std::exchange(other.coroutine_, {})) {}
  ~Task() override {
    if (coroutine_) coroutine_.destroy();
  }

  bool is_done() const override { return coroutine_.done(); }
  void advance() override {
    if (awaited() != nullptr && !awaited()->is_done()) return awaited()->advance();
    resume();
  }
  void complete() override {
    while (!is_done()) {
      if (awaited() != nullptr) awaited()->complete();
      resume();
    }
  }
  GuidedSearch* current_search() override {
    return awaited() == nullptr ? nullptr : awaited()->current_search();
  }

  // Does whatever steps are left.
  Result result() && {
    complete();
    return *std::move(coroutine_.promise().result);
  }

 private:
  explicit Task(std::coroutine_handle<Promise> coroutine) : coroutine_(coroutine) {}

  Steps* awaited() const { return coroutine_.promise().awaited; }
  void resume() {
    coroutine_.promise().awaited = nullptr;
    coroutine_.resume();
  }

  std::coroutine_handle<Promise> coroutine_;
};

}  // namespace ponnuki
