if(NOT EMSCRIPTEN)
  add_subdirectory(mistakes)
endif()
