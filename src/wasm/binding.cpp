#include "binding.h"

#include <emscripten/bind.h>

#include <map>

namespace ponnuki {
namespace {

std::map<std::string, Handler>& handlers() {
  static std::map<std::string, Handler> by_name;
  return by_name;
}

// Answers {"value": ...} or {"fault": "..."}.
std::string call(const std::string& name, const std::string& arguments) {
  const Json json = Json::parse(arguments, nullptr, /*allow_exceptions=*/false);
  const auto handler = handlers().find(name);
  std::string fault = handler == handlers().end() ? "there is no such call" : "";
  Json answer;
  if (fault.empty()) answer["value"] = handler->second(JsonReader(json, fault));
  if (!fault.empty()) answer = {{"fault", fault}};
  return answer.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

void expose(const char* name, Handler handler) {
  handlers()[name] = handler;
}

EMSCRIPTEN_BINDINGS(binding) {
  emscripten::function("call", &call);
}

}  // namespace ponnuki
