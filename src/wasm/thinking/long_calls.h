#pragma once

#include "binding.h"
#include "search/task.h"

namespace ponnuki {

// A call that the worker makes a step at a time, so that it can be cancelled.
using LongHandler = Task<Json> (*)(const JsonReader& arguments);

void register_long_call(const char* name, LongHandler handler);

// As expose(). Called like any other, it takes all its steps at once.
template <LongHandler Call>
void expose_long(const char* name) {
  register_long_call(name, Call);
  expose(name, [](const JsonReader& in) { return Call(in).result(); });
}

}  // namespace ponnuki
