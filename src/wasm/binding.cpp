#include "binding.h"

#include <emscripten/bind.h>

#include <map>

namespace ponnuki {
namespace {

std::map<std::string, Handler>& handlers() {
  static std::map<std::string, Handler> by_name;
  return by_name;
}

std::string text_of(const Json& answer) {
  return answer.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string call(const std::string& name, const std::string& text) {
  const auto handler = handlers().find(name);
  if (handler == handlers().end()) return text_of({{"failure", {{"code", "noSuchCall"}}}});
  const Json arguments = parse_arguments(text);
  BadField bad_field;
  return answer_text(handler->second(JsonReader(arguments, bad_field)), bad_field);
}

// Lets a test check that the page declares exactly the calls that exist.
Json list_calls(const JsonReader& /*in*/) {
  return array_json(handlers(), [](const auto& entry) { return entry.first; });
}

}  // namespace

void expose(const char* name, Handler handler) {
  handlers()[name] = handler;
}

Json parse_arguments(const std::string& text) {
  return Json::parse(text, nullptr, /*allow_exceptions=*/false);
}

std::string answer_text(Json value, const BadField& bad_field) {
  if (bad_field) return text_of({{"failure", {{"code", "badArgument"}, {"field", *bad_field}}}});
  return text_of({{"value", std::move(value)}});
}

EMSCRIPTEN_BINDINGS(binding) {
  emscripten::function("call", &call);
  expose("listCalls", list_calls);
}

}  // namespace ponnuki
