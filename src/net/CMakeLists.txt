ponnuki_library(net rules)
ponnuki_use_headers(net hwy)
# Highway compiles this file once for each instruction set, by having it include itself.
set_source_files_properties(kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(NOT EMSCRIPTEN)
  set(ZLIB_USE_STATIC_LIBS ON)
  find_package(ZLIB REQUIRED)
  target_link_libraries(net PRIVATE ZLIB::ZLIB)
  target_link_libraries(net_tests PRIVATE ZLIB::ZLIB)
  # The plain twin makes billions of products, and is no part of the program.
  set_source_files_properties(${PROJECT_SOURCE_DIR}/tests/net/plain_network.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "-O2;-fno-sanitize=all")
endif()
