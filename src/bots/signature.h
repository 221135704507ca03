#pragma once

#include <cstdint>

namespace ponnuki {

// A digest of seeded games between the bots that need no network. It is the same on every machine,
// natively and in WebAssembly, so any change of behaviour shows at once.
std::uint32_t signature();

}  // namespace ponnuki
