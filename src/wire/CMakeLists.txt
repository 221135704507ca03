ponnuki_library(wire rules)
ponnuki_use_headers(wire nlohmann)
target_compile_definitions(wire PUBLIC JSON_NO_IO)
