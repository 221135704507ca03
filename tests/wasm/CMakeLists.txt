# The site's own build of src/net, beside the plain twin. kernels.test.mjs loads it.
add_executable(kernels_module EXCLUDE_FROM_ALL kernels_module.cpp ../net/plain_network.cpp)
target_include_directories(kernels_module PRIVATE ..)
target_compile_definitions(kernels_module PRIVATE PONNUKI_NETWORK_FILE="${PONNUKI_NETWORK}")
target_link_libraries(kernels_module PRIVATE net embind)
target_link_options(kernels_module PRIVATE
  -O3 --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB)
