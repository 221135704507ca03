if(NOT EMSCRIPTEN)
  add_subdirectory(endings)
  add_subdirectory(mistakes)
endif()

# What scripts/bench runs in a browser's worker: the libraries of the site, with a door for measuring.
if(EMSCRIPTEN)
  add_executable(speed_module EXCLUDE_FROM_ALL speed_module.cpp)
  target_link_libraries(speed_module PRIVATE search embind)
  target_link_options(speed_module PRIVATE
    -sMODULARIZE -sEXPORT_NAME=createSpeedModule -sSINGLE_FILE -sENVIRONMENT=worker
    -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB --no-entry)
endif()
