cmake_minimum_required(VERSION 3.28)
project(Ponnuki VERSION 0.1.0 LANGUAGES CXX)

include(cmake/flags.cmake)
include(cmake/targets.cmake)
include(cmake/network.cmake)

# Imports point up this list, never down.
add_subdirectory(src/rules)
add_subdirectory(src/sgf)
add_subdirectory(src/net)
add_subdirectory(src/search)
add_subdirectory(src/judge)
add_subdirectory(src/bots)
add_subdirectory(src/campaign)
add_subdirectory(src/coach)

if(NOT EMSCRIPTEN)
  add_subdirectory(src/cli)
  add_subdirectory(fuzz)
endif()
add_subdirectory(bench)
