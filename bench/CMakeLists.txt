if(NOT EMSCRIPTEN)
  add_subdirectory(endings)
  add_subdirectory(mistakes)
endif()

if(EMSCRIPTEN)
  add_subdirectory(speed)
endif()
