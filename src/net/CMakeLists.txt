ponnuki_library(net rules)
ponnuki_use_headers(net hwy)
# Highway compiles this file once for each instruction set, by having it include itself.
set_source_files_properties(kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

if(NOT EMSCRIPTEN)
  set(ZLIB_USE_STATIC_LIBS ON)
  find_package(ZLIB REQUIRED)
  target_link_libraries(net PRIVATE ZLIB::ZLIB)
endif()
