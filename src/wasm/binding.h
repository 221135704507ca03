#pragma once

#include "wire/json.h"

namespace ponnuki {

// One call from the page. A bad field in its arguments becomes an EngineFailure there.
using Handler = Json (*)(const JsonReader& arguments);

// Makes `handler` callable by name. Use it in a function that runs at start-up, in any file of a module.
void expose(const char* name, Handler handler);

// A call's arguments and its answer, as they travel: see web/src/platform/engine/binding.ts.
Json parse_arguments(const std::string& text);
std::string answer_text(Json value, const BadField& bad_field);

}  // namespace ponnuki
