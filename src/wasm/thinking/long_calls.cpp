// The other half is web/src/platform/engine/stepping.ts.

#include "thinking/long_calls.h"

#include <emscripten/bind.h>

#include <map>

#include "search/lender.h"
#include "thinking/resources.h"

namespace ponnuki {
namespace {

using emscripten::val;

std::map<std::string, LongHandler>& long_handlers() {
  static std::map<std::string, LongHandler> by_name;
  return by_name;
}

val float_array(const std::vector<float>& values) {
  return val(emscripten::typed_memory_view(values.size(), values.data())).call<val>("slice");
}

// A long call under way. Deleting it cancels it.
class LongCall {
 public:
  LongCall(const std::string& name, const std::string& arguments)
      : arguments_(parse_arguments(arguments)), task_(long_handlers().at(name)(reader_)) {}

  // Takes a step. Returns the answer once there is one, and until then nothing.
  std::string advance() {
    task_.advance();
    if (bad_field_) return answer_text({}, bad_field_);
    return task_.is_done() ? answer_text(std::move(task_).result(), bad_field_) : "";
  }

  // Only for a call whose one search lasts as long as the worker does, as a kept bot's.
  val lend() {
    if (GuidedSearch* const search = task_.current_search(); search != nullptr && !lender_)
      lender_.emplace(*search, asked_network(reader_)->cache);
    const auto loan = lender_ ? lender_->lend() : std::nullopt;
    if (!loan) return val::null();
    val lent = val::object();
    lent.set("ticket", loan->ticket);
    lent.set("inputs", float_array(loan->inputs.flattened()));
    return lent;
  }

  void take_back(int ticket, const val& outputs) {
    lender_->take_back(ticket,
                       NetworkOutputs::from_flat(emscripten::convertJSArrayToNumberVector<float>(outputs)));
  }

 private:
  Json arguments_;
  BadField bad_field_;
  JsonReader reader_{arguments_, bad_field_};
  Task<Json> task_;
  std::optional<Lender> lender_;
};

bool is_long_call(const std::string& name) {
  return long_handlers().contains(name);
}

// For another worker's search.
val run_network(const std::string& name, const val& inputs) {
  const auto flat = emscripten::convertJSArrayToNumberVector<float>(inputs);
  return float_array(network_named(name)->bare.run(NetworkInputs::from_flat(flat)).flattened());
}

}  // namespace

void register_long_call(const char* name, LongHandler handler) {
  long_handlers()[name] = handler;
}

EMSCRIPTEN_BINDINGS(long_calls) {
  emscripten::function("isLongCall", &is_long_call);
  emscripten::function("runNetwork", &run_network);
  emscripten::class_<LongCall>("LongCall")
      .constructor<std::string, std::string>()
      .function("advance", &LongCall::advance)
      .function("lend", &LongCall::lend)
      .function("takeBack", &LongCall::take_back);
}

}  // namespace ponnuki
