#pragma once

#include "wire/json.h"

namespace ponnuki {

// One call from the page. A fault that the reader finds becomes an exception there.
using Handler = Json (*)(const JsonReader& arguments);

// Makes `handler` callable by name. Use it inside EMSCRIPTEN_BINDINGS, in any file of a module.
void expose(const char* name, Handler handler);

}  // namespace ponnuki
