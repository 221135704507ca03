# What scripts/bench runs in a browser's worker: the libraries of the site, with a door for measuring.
add_executable(speed_module EXCLUDE_FROM_ALL speed_module.cpp)
target_link_libraries(speed_module PRIVATE search embind)
target_link_options(speed_module PRIVATE
  --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB)
