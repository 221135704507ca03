#include "binding.h"

#include <emscripten/bind.h>

#include <map>

namespace ponnuki {
namespace {

std::map<std::string, Handler>& handlers() {
  static std::map<std::string, Handler> by_name;
  return by_name;
}

Json answer_to(const std::string& name, const Json& arguments) {
  const auto handler = handlers().find(name);
  if (handler == handlers().end()) return {{"failure", {{"code", "noSuchCall"}}}};
  BadField bad_field;
  Json value = handler->second(JsonReader(arguments, bad_field));
  if (bad_field) return {{"failure", {{"code", "badArgument"}, {"field", *bad_field}}}};
  return {{"value", std::move(value)}};
}

// The one function that the page calls: see web/src/platform/engine/binding.ts.
std::string call(const std::string& name, const std::string& arguments) {
  return answer_to(name, Json::parse(arguments, nullptr, /*allow_exceptions=*/false))
      .dump(-1, ' ', false, Json::error_handler_t::replace);
}

// Lets a test check that the page declares exactly the calls that exist.
Json list_calls(const JsonReader& /*in*/) {
  return array_json(handlers(), [](const auto& entry) { return entry.first; });
}

}  // namespace

void expose(const char* name, Handler handler) {
  handlers()[name] = handler;
}

EMSCRIPTEN_BINDINGS(binding) {
  emscripten::function("call", &call);
  expose("listCalls", list_calls);
}

}  // namespace ponnuki
