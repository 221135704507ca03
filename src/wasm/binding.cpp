#include "binding.h"

#include <emscripten/em_macros.h>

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

std::string answer_call(const std::string& name, const std::string& text) {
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

[[gnu::constructor]] void expose_list_calls() {
  expose("listCalls", list_calls);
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

// For call.js. The answer lasts until the next call.
extern "C" EMSCRIPTEN_KEEPALIVE const char* ponnuki_call(const char* name, const char* text) {
  static std::string answer;
  answer = answer_call(name, text);
  return answer.c_str();
}

}  // namespace ponnuki
